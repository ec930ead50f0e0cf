s = input()
print(sum(s.endswith(s[:length]) for length in range(1, len(s))))
