import re

label = "box 12, shelf 305"
print(re.search(r"\d+", label).group())
print(re.fullmatch(r"\d+", label))
print(len(re.findall(r"\d\d", label)))
print(re.sub(r"\d+", "#", label))
