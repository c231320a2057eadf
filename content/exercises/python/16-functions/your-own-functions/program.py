def shout(word):
    print(word.upper())


def half(number):
    return number // 2
    print("halved")


print(half(half(20)))
half(8)
reply = shout("hey")
print(reply)
