document.title = "Hone";
