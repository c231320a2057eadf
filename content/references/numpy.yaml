name: NumPy docs
url: https://numpy.org/doc/stable/
language: python
folders: [/usr/share/doc/python-numpy/html]
landmark: reference/arrays.ndarray.html

pages:
  - page: user/absolute_beginners.html
    label: NumPy for beginners
    concepts: [numpy]
    words: [numpy]
    names: [numpy]
    pydoc: numpy
  - page: reference/index.html
    label: NumPy reference
    members: numpy
    alias: np
  - page: reference/arrays.ndarray.html
    label: The `ndarray`
    words: [ndarray, numpy array]
    members: numpy.ndarray
  - page: user/basics.creation.html
    label: Making arrays
    names: [numpy.array]
    pydoc: numpy.array
  - page: user/basics.indexing.html
    label: Indexing arrays
    errors: [python.index-error.array]
    words: [boolean mask, fancy indexing, boolean indexing]
  - page: user/basics.broadcasting.html
    label: Broadcasting
    words: [broadcast, broadcasting]
  - page: user/basics.types.html
    label: NumPy's data types
    words: [dtype]
    pydoc: numpy.dtype
  - page: user/basics.copies.html
    label: Copies and views
    words: [copy or view, view or copy]
  - page: reference/generated/numpy.zeros.html
    label: '`numpy.zeros`'
    names: [numpy.zeros]
    pydoc: numpy.zeros
  - page: reference/generated/numpy.arange.html
    label: '`numpy.arange`'
    words: [arange]
    names: [numpy.arange]
    pydoc: numpy.arange
  - page: reference/generated/numpy.linspace.html
    label: '`numpy.linspace`'
    words: [linspace]
    names: [numpy.linspace]
    pydoc: numpy.linspace
  - page: reference/generated/numpy.reshape.html
    label: '`numpy.reshape`'
    words: [reshape]
    names: [numpy.reshape, .reshape]
    pydoc: numpy.reshape
  - page: reference/generated/numpy.mean.html
    label: '`numpy.mean`'
    names: [numpy.mean]
    pydoc: numpy.mean
  - page: reference/generated/numpy.where.html
    label: '`numpy.where`'
    names: [numpy.where]
    pydoc: numpy.where
  - page: reference/generated/numpy.dot.html
    label: '`numpy.dot`'
    words: [dot product]
    names: [numpy.dot]
    pydoc: numpy.dot
  - page: reference/generated/numpy.loadtxt.html
    label: '`numpy.loadtxt`'
    words: [loadtxt]
    names: [numpy.loadtxt]
    pydoc: numpy.loadtxt
  - page: reference/routines.linalg.html
    label: Linear algebra
    words: [linear algebra, eigenvalue, matrix multiplication]
    names: [numpy.linalg]
    members: numpy.linalg
  - page: reference/random/index.html
    label: Random sampling
    names: [numpy.random]
    members: numpy.random
