print("Corner Bakery", "Fresh bread every day", "Open from 7 to 3")
