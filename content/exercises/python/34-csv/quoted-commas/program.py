import csv

lines = ['"nuts, salted",3,4', "figs,10,2"]
for row in csv.reader(lines):
    print(len(row), row[-2] + row[-1])
