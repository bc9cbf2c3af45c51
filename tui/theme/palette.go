package theme

import "github.com/charmbracelet/x/ansi"

// terminalDefault stands in for a colour that is best left to the terminal.
const terminalDefault ansi.BasicColor = 255

// hue is a colour on a dark and on a light background, and its stand-ins
// among 16 colours.
type hue struct {
	dark, light           uint32
	darkBasic, lightBasic ansi.BasicColor
}

// paint gives every role its style. The dark hues that a key in battle writes
// most are colours of the cube: see [Color.InCube].
func (t *Theme) paint() {
	t.paintTints()
	var (
		white  = t.text(hue{0xffffff, 0x14110c, terminalDefault, terminalDefault})
		chalk  = t.text(hue{0xd7d7d7, 0x33302b, terminalDefault, terminalDefault})
		red    = t.text(hue{0xff4a4a, 0xc01c28, ansi.BrightRed, ansi.Red})
		rose   = t.text(hue{0xff5f87, 0xb81f4b, ansi.BrightRed, ansi.Red})
		coral  = t.text(hue{0xff875f, 0xb5320f, ansi.BrightRed, ansi.Red})
		orange = t.text(hue{0xff8c00, 0xa34a00, ansi.Yellow, ansi.Red})
		amber  = t.text(hue{0xffaf5f, 0x9a5200, ansi.Yellow, ansi.Magenta})
		gold   = t.text(hue{0xffd700, 0x805c00, ansi.BrightYellow, terminalDefault})
		green  = t.text(hue{0x87d787, 0x1a7030, ansi.BrightGreen, ansi.Green})
		teal   = t.text(hue{0x5fd7d7, 0x006d66, ansi.BrightCyan, ansi.Blue})
		sky    = t.text(hue{0x6cb8ff, 0x145fb8, ansi.Cyan, ansi.Blue})
		steel  = t.text(hue{0xa3bcdc, 0x3f5b80, ansi.Cyan, ansi.Blue})
		violet = t.text(hue{0xc792ff, 0x7436c4, ansi.BrightMagenta, ansi.Magenta})
		purple = t.text(hue{0x9b59b6, 0x8a3fa8, ansi.BrightMagenta, ansi.Magenta})
	)
	t.Text, t.Bright, t.Accent, t.Key = chalk, white.Bold(), amber, amber.Bold()
	t.Dim, t.Frame = t.dim(0x8790a8, 0x6f695e), t.dim(0x4a5568, 0x9a9282)
	t.Health, t.Armour, t.Energy, t.Gold, t.Coin = rose, steel, sky, gold, teal
	t.Danger, t.Warning, t.Good = red.Bold(), orange, green
	t.Diver, t.Tower, t.Enemy, t.Sleeper = white.Bold(), teal.Bold(), coral.Bold(), t.dim(0xa596c8, 0x6f5f92)
	t.Rival, t.Lift, t.Portal = amber.Bold(), green.Bold(), violet.Bold()
	t.Floor = FloorStyles{
		Combat: red, Event: purple, Shop: gold, Boss: orange.Bold(),
		Current: t.Bright, Completed: t.Dim, Failed: t.Danger, Locked: t.Frame,
	}
	t.Card = CardStyles{Attack: coral, Skill: sky, Power: violet, Tower: teal, Curse: purple}
	t.Boon = BoonStyles{Body: rose, Edge: sky, Greed: gold}
	t.rarities = [...]Style{chalk, green, sky, violet, red.Bold()}

	t.paintGradients()
}

func (t *Theme) paintGradients() {
	t.Lode = Gradient{
		t.color(hue{0xfff3b8, 0xe8a800, ansi.BrightYellow, ansi.Yellow}),
		t.color(hue{0xffd700, 0xe08600, ansi.BrightYellow, ansi.Yellow}),
		t.color(hue{0xff8c00, 0xd9560b, ansi.Yellow, ansi.Red}),
		t.color(hue{0xff5a70, 0xb81f4b, ansi.BrightRed, ansi.Red}),
	}
	t.Glitter = Gradient{t.Lode[0], t.Lode[1], t.Lode[1].Blend(t.Lode[2], 0.4)}
	t.Deep = Gradient{t.Tower.Fg, t.Energy.Fg, t.Portal.Fg}
	t.Ember = Gradient{t.Enemy.Fg, t.Danger.Fg, t.color(hue{0x9c1f45, 0x5c0f26, ansi.Red, ansi.Red})}
	t.Dawn = Gradient{t.color(hue{0xe4ffc9, 0x4f8a10, ansi.BrightGreen, ansi.Green}), t.Good.Fg, t.Tower.Fg}
}

func (t *Theme) paintTints() {
	t.Background = RGB(pick(t, uint32(0x0d0f17), 0xfaf6ec))
	if t.HighContrast {
		t.Background = RGB(pick(t, uint32(0x000000), 0xffffff))
	}
	t.Panel = t.tint(pick(t, uint32(0x161a27), 0xf1ebdc), pick(t, uint8(234), 255), 0)
	t.Selection = t.tint(pick(t, uint32(0x2e2a26), 0xf7e0b0), pick(t, uint8(236), 229), Reverse)
	t.Cursor = t.tint(pick(t, uint32(0x54420f), 0xffd27a), pick(t, uint8(58), 222), Reverse)
	t.Legal = t.tint(pick(t, uint32(0x17402f), 0xc4e8c2), pick(t, uint8(22), 194), Underline)
	t.Threat = t.tint(pick(t, uint32(0x481620), 0xfacdc4), pick(t, uint8(52), 224), 0)
	t.Reach = t.tint(pick(t, uint32(0x14304a), 0xcde4f5), pick(t, uint8(17), 195), 0)
}

// pick chooses by the theme's background.
func pick[T any](t *Theme, dark, light T) T {
	if t.Light {
		return light
	}
	return dark
}

// tint takes a hand-picked index for 256 colours, where the nearest one to a
// dark hue is a grey.
func (t *Theme) tint(rgb uint32, index uint8, fallback Attr) Style {
	switch t.Profile {
	case TrueColor:
		return Style{Bg: RGB(rgb)}
	case Color256:
		return Style{Bg: FromIndex(index)}
	default:
		return Style{Attr: fallback}
	}
}

func (t *Theme) color(h hue) Color {
	c := RGB(pick(t, h.dark, h.light))
	if basic := pick(t, h.darkBasic, h.lightBasic); basic != terminalDefault {
		return c.WithBasic(basic)
	}
	return c
}

// text is made readable on the hardest background that it meets.
func (t *Theme) text(h hue) Style {
	return Style{Fg: t.readable(t.color(h), t.hardest(), textContrast)}
}

// hardest returns whichever of the selection and a panel leaves text less contrast.
// Among 256 colours a light selection is the paler: on a darker one, gold must turn olive.
func (t *Theme) hardest() Color {
	if t.Light && t.Profile == Color256 {
		return t.Panel.Bg
	}
	return t.Selection.Bg
}

// dim leans on the faint attribute where colours are few: several popular
// palettes make "bright black" the same as the background.
func (t *Theme) dim(dark, light uint32) Style {
	s := Style{Fg: t.readable(RGB(pick(t, dark, light)), t.Panel.Bg, dimContrast)}
	if !t.Rich() && !t.HighContrast {
		s.Attr = Faint
	}
	return s
}
