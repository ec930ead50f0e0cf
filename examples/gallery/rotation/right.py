_, s, t = input(), input(), input()
print((s + s).find(t))
