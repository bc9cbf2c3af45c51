package face

import (
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/canvas"
)

// CardEmblem returns the picture of a sort of card.
func CardEmblem(sort def.CardType) art.Picture {
	return [...]art.Picture{
		def.CardAttack: art.Sword, def.CardSkill: art.Shield, def.CardTower: art.Turret, def.CardPower: art.Bolt, def.CardCurse: art.Riddle,
	}[sort]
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
