package camp

import (
	"cmp"
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/art"
	"lodefall/tui/face"
	"lodefall/tui/theme"
)

// offer is something whose level Gold can raise: a skill, or a piece of gear.
type offer struct {
	name, kind, flavour string
	style               theme.Style
	icon                art.Icon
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
			name: skill.Name, kind: "Skill", flavour: skill.Def.Text, style: th.Good, icon: art.IconStar,
			level: skill.Level, prices: skill.Def.Prices, now: skill.Text, next: skill.Next,
			buy: command.Command{Do: command.UpgradeSkill, ID: skill.ID},
		}
		if skill.Level == 0 {
			offers[i].buy.Do = command.BuySkill
		}
	}
	return offers
}

// blueprintOffers lists the gear that has blueprints, what is worn first.
func blueprintOffers(th *theme.Theme, v *view.Camp) []offer {
	var worn, spare []offer
	for _, i := range shelved(v.Stash) {
		find := v.Stash[i]
		if find.Def == nil || len(find.Def.Blueprints) == 0 {
			continue
		}
		o := offer{
			name: find.Name, kind: face.FindKind(find), flavour: find.Def.Text, style: face.Rarity(th, find.Rarity), icon: iconOf(find),
			level: find.Level, prices: slices.Concat([]int{0}, find.Def.Blueprints), now: find.Text, next: find.Next,
			buy: command.Command{Do: command.Blueprint, Index: i},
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

// shelved returns the stash's indices in the order of its slots, and in each the
// dearest first. Neither wearing nor a blueprint changes it.
func shelved(stash []view.Find) []int {
	order := make([]int, len(stash))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := stash[i], stash[j]
		return cmp.Or(cmp.Compare(iconOf(a), iconOf(b)), cmp.Compare(b.Price, a.Price), cmp.Compare(a.Name, b.Name))
	})
	return order
}

func iconOf(find view.Find) art.Icon {
	if find.Slot == nil {
		return art.IconJewel
	}
	return art.GearIcon(*find.Slot)
}
