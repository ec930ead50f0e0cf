# It strikes out every copy of one letter, between the first s and the last y.
s = input()
s = s[max(s.find("s"), 0) : s.rfind("y") + 1]
print(min(map(s.count, "spy")))
