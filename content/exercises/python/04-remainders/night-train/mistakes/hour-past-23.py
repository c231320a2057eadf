hour = int(input())
minute = int(input())
journey = int(input())

since_midnight = hour * 60 + minute + journey
print("Hour:", since_midnight // 60)
print("Minute:", since_midnight % 60)
