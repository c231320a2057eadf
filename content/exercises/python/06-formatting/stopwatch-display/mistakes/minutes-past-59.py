total_seconds = int(input())
total_minutes = total_seconds // 60

hours = total_minutes // 60
minutes = total_minutes
seconds = total_seconds % 60
print(f"{hours}:{minutes:02}:{seconds:02}")
