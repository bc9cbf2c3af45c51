package art

import "lodefall/tui/theme"

// palette are the colours that the sheet's letters stand for. A capital is the
// lit side of its small letter.
var palette = [256]uint32{
	'W': 0xfff6dc, 'w': 0xc9c2b4, // bone
	'Y': 0xffd94a, 'y': 0xe09b1f, // gold
	'O': 0xff8c2e, 'o': 0xa8571c, // flame
	'R': 0xff4a5a, 'r': 0x9c1f3c,
	'G': 0x8ce896, 'g': 0x2f8a58,
	'T': 0x5ee8d6, 't': 0x24889c, // teal
	'V': 0xc792ff, 'v': 0x6a3fc0, // violet
	'S': 0x8d98b3, 's': 0x4a5470, // stone
	'B': 0x9a6a42, 'b': 0x5a3a26, // wood
	'k': 0x1e1b33,
}

func paletteColor(letter byte, light bool) theme.Color {
	if palette[letter] == 0 {
		return 0
	}
	c := theme.RGB(palette[letter])
	switch {
	case !light:
		return c
	case letter == 'W' || letter == 'w': // bone is the colour of the page
		return c.Blend(theme.RGB(0x6b4a20), 0.24)
	default:
		return c.Blend(theme.RGB(0x401800), 0.08)
	}
}
