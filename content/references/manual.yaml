# The manual's pages are found by their names. This file puts their site on the default allowlist.
name: Manual pages
url: https://man7.org/linux/man-pages/
language: c
landmark: dir_section_3.html
pages: []
