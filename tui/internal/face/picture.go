package face

import (
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/canvas"
	"lodefall/tui/internal/theme"
)

// CardEmblem returns the picture of a sort of card.
func CardEmblem(sort def.CardType) art.Picture {
	return [...]art.Picture{
		def.CardAttack: art.Sword, def.CardSkill: art.Shield, def.CardTower: art.Turret, def.CardPower: art.Bolt, def.CardCurse: art.Riddle,
	}[sort]
}

// Vignette returns what draws an icon at the foot of a card, if there is room for it.
func Vignette(icon art.Icon) func(canvas.Canvas, theme.Style) {
	return func(c canvas.Canvas, hue theme.Style) {
		if c.W() >= art.IconWidth && c.H() >= art.IconHeight {
			_, foot := c.SplitY(-art.IconHeight)
			art.DrawIcon(foot, icon, c.Theme().Fade(hue, 0.25), true)
		}
	}
}

// DrawTower draws a design in the middle of c, with each part trimmed by its rarity.
func DrawTower(c canvas.Canvas, design view.Design) {
	th := c.Theme()
	var pieces [def.SlotCount]art.Piece
	for slot, part := range design.Parts {
		if part == nil {
			continue
		}
		trim := th.Fade(th.Accent, 0.3) // brass, as white would outshine the rarer trims
		if part.Rarity > def.White {
			trim = Rarity(th, part.Rarity)
		}
		pieces[slot] = art.Piece{Name: string(part.ID), Trim: trim}
	}
	art.Tower(c, pieces)
}
