package camp

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/theme"
)

// offer is something whose level Gold can raise: a skill, or a piece of gear.
type offer struct {
	name, kind, flavour string
	style               theme.Style
	picture             func(canvas.Canvas)
	level               int
	// prices holds that of each level from the first, which for gear is 0.
	prices []int
	// now and next say what it does at this level and the one above.
	now, next string
	buy       command.Command
}

func (o offer) atTop() bool { return o.level >= len(o.prices) }

func affordable(offers []offer, bank int) (n int) {
	for _, o := range offers {
		if !o.atTop() && o.prices[o.level] <= bank {
			n++
		}
	}
	return n
}

func skillOffers(th *theme.Theme, v *view.Camp) []offer {
	offers := make([]offer, len(v.Skills))
	for i, skill := range v.Skills {
		offers[i] = offer{
			name: skill.Name, kind: "Skill", flavour: skill.Def.Text, style: th.Good,
			picture: func(c canvas.Canvas) { art.DrawLarge(c, emblemOf(skill.Def)) },
			level:   skill.Level, prices: skill.Def.Prices, now: skill.Text, next: skill.Next,
			buy: present.BuySkill(skill),
		}
	}
	return offers
}

// blueprintOffers lists the gear that has blueprints, what is worn first. Of
// its spare copies only the best is listed, and only if it is better than that.
func blueprintOffers(th *theme.Theme, v *view.Camp) []offer {
	var worn, spare []offer
	all := piles(v.Stash)
	for i, p := range all {
		find := p.Find
		if p.Def == nil || len(p.Def.Blueprints) == 0 || !p.Worn && i > 0 && same(all[i-1].Find, find) {
			continue
		}
		o := offer{
			name: find.Name, kind: present.FindKind(find), flavour: find.Def.Text, style: render.Rarity(th, find.Rarity),
			picture: func(c canvas.Canvas) { drawBlueprint(c, p.icon(), render.Rarity(th, find.Rarity)) },
			level:   find.Level, prices: slices.Concat([]int{0}, find.Def.Blueprints), now: find.Text, next: find.Next,
			buy: command.Command{Do: command.Blueprint, Index: p.index},
		}
		if find.Worn {
			o.kind += ", worn"
			worn = append(worn, o)
		} else {
			o.kind += ", spare"
			spare = append(spare, o)
		}
	}
	return append(worn, spare...)
}

// emblems holds a picture for each figure that skills tend to raise.
var emblems = map[def.Stat]art.Picture{
	def.StatMaxHealth: art.Heart, def.StatSalveHeal: art.Flask, def.StatSalveCap: art.Flask, def.StatStartingSalves: art.Flask,
	def.StatGuard: art.Shield, def.StatKeepArmour: art.Shield, def.StatCollision: art.Shield,
	def.StatTowerDamage: art.Turret, def.StatTowerHealth: art.Turret, def.StatFlankDamage: art.Sword,
	def.StatDraw: art.Cards, def.StatOpeningHand: art.Cards, def.StatCardChoices: art.Cards,
	def.StatStartingGold: art.Purse, def.StatPrices: art.Purse, def.StatGoldFound: art.Gem, def.StatStartingCoin: art.Cog,
}

func emblemOf(skill *def.Skill) art.Picture {
	for stat, n := range skill.Stats {
		if emblem, ok := emblems[def.Stat(stat)]; ok && n != 0 {
			return emblem
		}
	}
	return art.Bolt
}

// drawBlueprint draws a piece of gear on blue paper.
func drawBlueprint(c canvas.Canvas, icon art.Icon, style theme.Style) {
	th := c.Theme()
	c.Clear(th.Reach)
	art.DrawIcon(c.Box(canvas.Dashed, th.Fade(th.Energy, 0.3)), icon, style, true)
}
