package art

import (
	"lodefall/game/def"
	"lodefall/tui/canvas"
	"lodefall/tui/theme"
)

// Icon is a small picture of a thing, which takes the colour that it is given.
type Icon uint8

// The icons, after those of [GearIcon].
const (
	IconJewel Icon = def.GearSlotCount + iota
	IconMedal
	IconPortal
	IconLift
	iconSword
	iconShield
	iconTurret
	iconBolt
	iconSkull
	iconMuzzle
	iconBearing
	iconBase
)

// The room that an icon needs at a scale of 1.
const (
	IconWidth  = 7
	IconHeight = 4
)

// GearIcon returns the icon of what is worn in a slot.
func GearIcon(slot def.GearSlot) Icon { return Icon(slot) }

// PartIcon returns the icon of the parts of a slot.
func PartIcon(slot def.Slot) Icon {
	return [...]Icon{def.Muzzle: iconMuzzle, def.Bearing: iconBearing, def.Base: iconBase}[slot]
}

// CardIcon returns the icon of a sort of card.
func CardIcon(sort def.CardType) Icon {
	return [...]Icon{
		def.CardAttack: iconSword, def.CardSkill: iconShield, def.CardTower: iconTurret, def.CardPower: iconBolt, def.CardCurse: iconSkull,
	}[sort]
}

// In an icon's pixels # is its colour, + that lit, - in shade, o a hollow, * brass and r ribbon.
var icons = [...]struct {
	pixels  bitmap
	drawing []string
}{
	def.GearHelmet: {
		bitmap{"..+##..", ".+####.", "+#ooo#-", "+#o+o#-", "+#ooo#-", ".####-.", ".*****.", "+#####-"},
		[]string{` .---.`, `( (o) )`, ` \___/`, ` /===\`},
	},
	def.GearLamp: {
		bitmap{"..###..", ".#...-.", ".+###-.", ".+o*o-.", ".+***-.", ".+o*o-.", ".+###-.", "+#####-"},
		[]string{`  .-.`, ` /===\`, ` | * |`, ` \===/`},
	},
	def.GearSuit: {
		bitmap{".+#o#-.", "+#####-", "+#####-", "+.###.-", "#.***.-", "..###..", ".+#.#-.", ".+#.#-."},
		[]string{` _\_/_`, `/| : |\`, ` |===|`, ` |_|_|`},
	},
	def.GearGloves: {
		bitmap{"..+.#.-", "..+.#.-", "..+###-", "+.+###-", "++####-", ".+####-", "..+##-.", "..****."},
		[]string{`  ||||`, `\ |  |`, ` \   |`, `  |==|`},
	},
	def.GearBelt: {
		bitmap{".......", "..***..", "++*o*++", "##*o*##", "--*o*--", "..***..", "#-...#-", "#-...#-"},
		[]string{`  ___`, `=| - |=`, `=|___|=`, `U     U`},
	},
	def.GearBoots: {
		bitmap{"+###...", "****...", "+##-...", "+##-...", "+###+..", "+#####+", "#######", "--.----"},
		[]string{`|==|`, `|  |`, `|  '--.`, `|_.___|`},
	},
	def.GearTool: {
		bitmap{"..+##..", ".+###-.", "+#.*.#-", "#..*..-", "...*...", "...*...", "...*...", "...*..."},
		[]string{` .-+-.`, `/  |  \`, `   |`, `   |`},
	},
	def.GearCharm: {
		bitmap{"*.....*", "*.....*", ".*...*.", "..*.*..", "..+#-..", ".+###-.", "..##-..", "...-..."},
		[]string{`:     :`, ` '. .'`, `  /^\`, `  \_/`},
	},
	IconJewel: {
		bitmap{".......", ".++##-.", "++###--", "+#+#-#-", ".+###-.", "..+#-..", "...#...", "......."},
		[]string{` .___.`, `/_/_\_\`, ` \ | /`, `  \|/`},
	},
	iconMuzzle: {
		bitmap{"...*...", "..+o-..", "..+#-..", "..+#-..", "..***..", ".+###-.", ".+###-.", "+#####-"},
		[]string{`   ^`, `  |o|`, `  |=|`, ` /___\`},
	},
	iconBearing: {
		bitmap{"...+...", ".++##-.", ".+ooo-.", "++o*o--", ".#ooo-.", ".##---.", "...-...", "......."},
		[]string{` .-|-.`, `-( + )-`, ` '-|-'`},
	},
	iconBase: {
		bitmap{".......", "+++++#-", ".+###-.", "..***..", "..+#-..", ".+###-.", "+#.#.#-", "#-.#.#-"},
		[]string{`[=====]`, `  | |`, ` /_|_\`, `/  |  \`},
	},
	IconPortal: {
		bitmap{".......", "..+##..", ".+ooo#.", "+o+++o-", "#oo+oo-", ".#ooo-.", "..#--..", "......."},
		[]string{` .---.`, `( \ / )`, `(  V  )`, ` '---'`},
	},
	IconLift: {
		bitmap{"...*...", "+#####-", "+oo*oo-", "+o***o-", "+*****-", "+ooooo-", "+#####-", "......."},
		[]string{` __|__`, `|  ^  |`, `|  |  |`, `|_____|`},
	},
	iconSword: {
		bitmap{".......", ".....+#", "....+#-", ".*.+#-.", "..*#-..", "..**...", ".*..*..", "......."},
		[]string{`   ^`, `  | |`, ` =====`, `   I`},
	},
	iconShield: {
		bitmap{".......", "++++##-", "+##*##-", "+#***#-", ".+#*#-.", "..+#-..", "...-...", "......."},
		[]string{` _____`, `|  +  |`, ` \   /`, `  '-'`},
	},
	iconTurret: {
		bitmap{".......", "+.+.#.-", "+#####-", ".+#o#-.", ".+###-.", ".+#*#-.", "+##*##-", "......."},
		[]string{`|-|-|-|`, ` \ o /`, ` |   |`, `/__n__\`},
	},
	iconBolt: {
		bitmap{".......", "...+##.", "..+#-..", ".+####.", "...+#..", "..+-...", ".+.....", "......."},
		[]string{`   //`, `  //_`, `   //`, `  /`},
	},
	iconSkull: {
		bitmap{".......", ".+###-.", "+#####-", "+oo#oo-", "+##o##-", ".+###-.", ".+.#.-.", "......."},
		[]string{` .---.`, `( x x )`, ` \ ^ /`, `  |||`},
	},
	IconMedal: {
		bitmap{"rr...rr", ".rr.rr.", "..rrr..", "..+##..", ".++##-.", ".+#*#-.", ".###--.", "..#--.."},
		[]string{` \\ //`, `  \V/`, ` ( * )`, `  '-'`},
	},
}

// DrawIcon draws an icon in the middle of c, as many times its size as fits.
// One that is not lit has no brass or gleam, for what the player lacks.
func DrawIcon(c canvas.Canvas, icon Icon, style theme.Style, lit bool) {
	th := c.Theme()
	if th.ASCII || !th.Rich() {
		Lines(c, icons[icon].drawing, theme.Gradient{style.Fg, style.Fg})
		return
	}
	body := style.Fg
	inks := map[byte]theme.Color{'+': body.Blend(theme.RGB(0xffffff), 0.45), '*': pigment('y', th.Light), 'o': pigment('k', th.Light), 'r': pigment('r', th.Light)}
	if !lit {
		body = th.Fade(style, 0.5).Fg
		inks = map[byte]theme.Color{'+': body, '*': body, 'r': body}
	}
	inks['#'], inks['-'] = body, body.Blend(th.Background, 0.35)
	scale := max(min(c.W()/IconWidth, c.H()/IconHeight), 1)
	paint(c, c.Bounds().Centered(IconWidth*scale, IconHeight*scale), func(x, y int) theme.Color {
		return inks[icons[icon].pixels.at(x/scale, y/scale)]
	})
}
