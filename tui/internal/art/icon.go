package art

import (
	_ "embed" // for the sheet
	"sync"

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
//
//go:embed icons.txt
var iconSheet string

var icons = sync.OnceValue(func() []sprite { return parseSheet(iconSheet) })

// DrawIcon draws an icon in the middle of c, as many times its size as fits.
// One that is not lit has no brass or gleam, for what the player lacks.
func DrawIcon(c canvas.Canvas, icon Icon, style theme.Style, lit bool) {
	th, sprite := c.Theme(), icons()[icon]
	if !th.Pictorial() {
		DrawLines(c, sprite.drawing, theme.Gradient{style.Fg, style.Fg})
		return
	}
	body := style.Fg
	inks := map[byte]theme.Color{'+': body.Blend(theme.RGB(0xffffff), 0.45), '*': paletteColor('y', th.Light), 'o': paletteColor('k', th.Light), 'r': paletteColor('r', th.Light)}
	if !lit {
		body = th.Fade(style, 0.5).Fg
		inks = map[byte]theme.Color{'+': body, '*': body, 'r': body}
	}
	inks['#'], inks['-'] = body, body.Blend(th.Background, 0.35)
	scale := max(min(c.W()/IconWidth, c.H()/IconHeight), 1)
	paint(c, c.Bounds().Centered(IconWidth*scale, IconHeight*scale), func(x, y int) theme.Color {
		return inks[sprite.pixels.at(x/scale, y/scale)]
	})
}
