' Four panels, with the keys u i k j clockwise from the top left.

data 600, 520, 0, 0, 0
data 0.42, 0.18, 0.8, 0.2
data 1, 5, 100, 25, 25, 35, 100, 55
data 4

' left, top, right, bottom;  resting colour;  lit colour;  note, key
data 14, 14, 293, 253,  0, 53, 24,  84, 92, 88,  67, "u"
data 307, 14, 586, 253,  78, 12, 17,  96, 86, 87,  64, "i"
data 307, 267, 586, 506,  10, 34, 86,  86, 89, 98,  55, "k"
data 14, 267, 293, 506,  63, 48, 0,  94, 92, 84,  60, "j"
