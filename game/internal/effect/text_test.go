package effect

import (
	"strings"
	"testing"

	"lodefall/game/def"
)

var (
	burn   = &def.Status{Entry: def.Entry{Name: "Burn"}, Harmful: true}
	heat   = &def.Resource{Entry: def.Entry{Name: "Heat"}}
	spike  = &def.Card{Entry: def.Entry{Name: "Spike"}}
	thorns = &def.Status{Entry: def.Entry{Name: "Thorns"}, Fade: def.FadeNever, Passive: def.Passive{
		Hooks: []def.Hook{{On: def.OnHurt, Effects: def.Script{{Do: def.DoDamage, Plus: 1, Per: def.CountRank}}}},
	}}
)

func TestCardText(t *testing.T) {
	flanked := &def.Condition{Is: def.IsFlanked}
	for want, card := range map[string]def.Card{
		"Deal 3. Push 2.": {Target: def.TargetEnemy, Effects: def.Script{{Do: def.DoDamage, Amount: 3}, {Do: def.DoPush, Amount: 2}}},
		"Deal 4. Deal 5 more if it is flanked.": {Target: def.TargetEnemy, Effects: def.Script{
			{Do: def.DoDamage, Amount: 4}, {Do: def.DoDamage, Amount: 5, If: flanked},
		}},
		"Fire it twice. Deal 5 to it.": {Target: def.TargetTower, Effects: def.Script{{Do: def.DoFire}, {Do: def.DoFire}, {Do: def.DoDamage, Amount: 5}}},
		"Fire it. Fire other towers within 2 of it.": {Target: def.TargetTower, Effects: def.Script{
			{Do: def.DoFire}, {Do: def.DoFire, To: def.ToTowers, Within: 2, Around: def.ToTarget},
		}},
		"Deal 3 to flanked foes. Pin them.": {Effects: def.Script{
			{Do: def.DoDamage, Amount: 3, To: def.ToEnemies, If: flanked}, {Do: def.DoPin, To: def.ToEnemies, If: flanked},
		}},
		// The push changes who is adjacent, so "them" would mislead.
		"Push adjacent foes by 1. Pin adjacent foes.": {Effects: def.Script{
			{Do: def.DoPush, Amount: 1, To: def.ToEnemies, Within: 1}, {Do: def.DoPin, To: def.ToEnemies, Within: 1},
		}},
		"Give 2 Burn to foes within 2 of it.": {Target: def.TargetTile, Effects: def.Script{
			{Do: def.DoApply, Status: burn, Amount: 2, To: def.ToEnemies, Within: 2, Around: def.ToTarget},
		}},
		"Deal 2, +3 per tower, to all foes.": {Effects: def.Script{{Do: def.DoDamage, Amount: 2, Plus: 3, Per: def.CountTowers, To: def.ToEnemies}}},
		"Gain 1 step and 2 armour.":          {Effects: def.Script{{Do: def.DoSteps, Amount: 1}, {Do: def.DoArmour, Amount: 2}}},
		"Pay 1 Coin: deal 8.": {Target: def.TargetEnemy, Effects: def.Script{{
			Do: def.DoWhen, If: &def.Condition{Is: def.IsAtLeast, Count: def.CountCoin, Amount: 1},
			Then: def.Script{{Do: def.DoCoin, Amount: -1}, {Do: def.DoDamage, Amount: 8}},
		}}},
		"Gain 2 Heat. Deal 1 per Heat.": {Target: def.TargetEnemy, Effects: def.Script{
			{Do: def.DoGain, Resource: heat, Amount: 2}, {Do: def.DoDamage, Plus: 1, Per: def.CountResource, Resource: heat},
		}},
		"Get the Heat back.":          {Resource: heat, Effects: def.Script{{Do: def.DoGain, Resource: heat, Plus: 1, Per: def.CountSpent}}},
		"Gain 2 Heat per Heat spent.": {Resource: heat, Effects: def.Script{{Do: def.DoGain, Resource: heat, Plus: 2, Per: def.CountSpent}}},
		"Pay 2 Heat: draw 1.": {Effects: def.Script{{
			Do: def.DoWhen, If: &def.Condition{Is: def.IsAtLeast, Count: def.CountResource, Resource: heat, Amount: 2},
			Then: def.Script{{Do: def.DoGain, Resource: heat, Amount: -2}, {Do: def.DoDraw, Amount: 1}},
		}}},
		"Choose: draw 1; or gain 2 steps.": {Effects: def.Script{{Do: def.DoChoice, Options: []def.Option{
			{Effects: def.Script{{Do: def.DoDraw, Amount: 1}}}, {Effects: def.Script{{Do: def.DoSteps, Amount: 2}}},
		}}}},
		"When you are hit: deal 2 to the attacker.": {Type: def.CardPower, Effects: def.Script{{Do: def.DoApply, Status: thorns, Amount: 2, To: def.ToSelf}}},
		"Add 3 Spikes to your hand. Once a floor.":  {Exhaust: true, Effects: def.Script{{Do: def.DoAddCard, Card: spike, Amount: 3}}},
	} {
		if got := CardText(&card, nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStatsRaiseACardButNotItsPrice(t *testing.T) {
	card := def.Card{Target: def.TargetEnemy, Effects: def.Script{{Do: def.DoDamage, Amount: 5}, {Do: def.DoDamage, Amount: 1, To: def.ToSelf}}}
	if got, want := CardText(&card, &def.Stats{def.StatDamage: 2}), "Deal 7. Take 1 damage."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOtherVoices(t *testing.T) {
	add := def.Script{{Do: def.DoAddCard, Card: spike}}
	hook := func(h def.Hook, text func(*def.Passive, int) string) string {
		return text(&def.Passive{Hooks: []def.Hook{h}}, 0)
	}
	for want, got := range map[string]string{
		"Add Spike to your deck.":          RunText(add),
		"Gain a part twice. Gain 40 Gold.": RunText(def.Script{{Do: def.DoPart}, {Do: def.DoPart}, {Do: def.DoGold, Amount: 40}}),
		"When you descend: you may lose 4 health and upgrade a card.": hook(def.Hook{On: def.OnDescend, Effects: def.Script{{
			Do: def.DoChoice, Options: []def.Option{{Effects: def.Script{{Do: def.DoDamage, Amount: 4}, {Do: def.DoUpgradeCard}}}, {}},
		}}}, DiverText),
		"Lose 4 health.":                                RunText(def.Script{{Do: def.DoDamage, Amount: 4}}),
		"Find a valuable (Blue or better).":             RunText(def.Script{{Do: def.DoValuable, Rarity: def.Blue}}),
		"When a battle starts: add Spike to your hand.": hook(def.Hook{On: def.OnBattleStart, Effects: add}, DiverText),
		"Heal allies within 3 by 5.":                    voice{self: itself, target: theTarget}.describe(def.Script{{Do: def.DoHeal, Amount: 5, To: def.ToAllies, Within: 3}}),
		"On a hit, if the target has Burn: you gain 1 armour (twice a turn).": hook(def.Hook{
			On: def.OnHit, If: &def.Condition{Is: def.IsHas, Status: burn}, PerTurn: 2, Effects: def.Script{{Do: def.DoArmour, Amount: 1, To: def.ToDiver}},
		}, UnitText),
		"When upgraded: heal itself by 12.": hook(def.Hook{On: def.OnUpgrade, Effects: def.Script{{Do: def.DoHeal, Amount: 12}}}, UnitText),
		"does not fire":                     statText(def.StatTowerShots, -9),
		"attacks any tower in its way":      statText(def.StatDetour, -99),
		"Blocks the way, but not shots. Deals 6 more to what is pushed against it.": TerrainText(&def.Terrain{Solid: true, Hazard: 6}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// A mod can aim any verb at anyone, and no template may show through.
func TestEverySentenceIsFilledIn(t *testing.T) {
	inner, tar := def.Script{{Do: def.DoDraw, Amount: 1}}, &def.Terrain{Entry: def.Entry{Name: "Tar"}}
	for verb := range def.Verb(def.VerbCount) {
		for who := range def.Who(len(def.ToSelf.Names())) {
			for test := range def.Test(def.TestCount) {
				script := def.Script{{
					Do: verb, To: who, Amount: 2, Plus: 1, Per: def.CountKin, Within: int(test) % 3, Rarity: def.Blue,
					If:     &def.Condition{Is: test, Amount: 2, Count: def.CountCoin, Status: burn, Terrain: tar, Tag: &def.Tag{Entry: def.Entry{Name: "Iron"}}, Flag: &def.Flag{Entry: def.Entry{Name: "a debt"}}},
					Status: burn, Resource: heat, Card: spike, Enemy: &def.Enemy{Entry: def.Entry{Name: "Mote"}}, Terrain: tar,
					Buff: &def.Buff{Entry: def.Entry{Name: "Gills"}}, Then: inner, Options: []def.Option{{Effects: inner}},
				}}
				card := def.Card{Target: def.TargetEnemy, Effects: script}
				for _, text := range []string{CardText(&card, nil), voice{self: itself, target: theTarget}.describe(script), RunText(script)} {
					if strings.ContainsAny(text, "{}") || strings.Contains(text, "(s)") || strings.Contains(text, "  ") {
						t.Fatalf("%v to %v if %v reads %q", verb, who, test, text)
					}
				}
			}
		}
	}
}

func TestTextTellsWhatSetsACardApart(t *testing.T) {
	roots := &def.Status{Entry: def.Entry{Name: "Roots"}, Fade: def.FadeNever, Passive: def.Passive{Stats: def.Stats{def.StatSteady: 1}}}
	echo := &def.Status{Entry: def.Entry{Name: "Echo"}, Fade: def.FadeNever}
	echo.Hooks = []def.Hook{{On: def.OnKill, Effects: def.Script{{Do: def.DoApply, Status: echo, Amount: 1, To: def.ToSelf}}}}
	burning, pin := &def.Condition{Is: def.IsAtLeast, Count: def.CountStacks, Status: burn, Amount: 2}, def.Script{{Do: def.DoPin}}
	for want, e := range map[string]def.Effect{
		"This battle: cannot be moved.":        {Do: def.DoApply, Status: roots, Amount: 1, To: def.ToSelf},
		"Gain 3 Roots.":                        {Do: def.DoApply, Status: roots, Amount: 3, To: def.ToSelf},
		"This battle: on a kill: gain 1 Echo.": {Do: def.DoApply, Status: echo, Amount: 1, To: def.ToSelf},
		"With 2+ Burn on it: pin it.":          {Do: def.DoWhen, If: burning, Then: pin},
		"With 2+ Burn on you: pin it.":         {Do: def.DoWhen, If: burning, Then: pin, To: def.ToSelf},
		"Deal 3 per tower, less 2.":            {Do: def.DoDamage, Amount: -2, Plus: 3, Per: def.CountTowers},
		"Lose 2 steps, +1 per tower.":          {Do: def.DoSteps, Amount: -2, Plus: -1, Per: def.CountTowers},
		"Deal 3 to all foes except it.":        {Do: def.DoDamage, Amount: 3, To: def.ToEnemies, Around: def.ToTarget},
		"Pull all foes by 2 toward it.":        {Do: def.DoPull, Amount: 2, To: def.ToEnemies, Around: def.ToTarget},
		"Pin it (if within 2).":                {Do: def.DoPin, Within: 2},
		"Fire all towers at -1.":               {Do: def.DoFire, Amount: -1, To: def.ToTowers},
	} {
		if got := CardText(&def.Card{Target: def.TargetEnemy, Effects: def.Script{e}}, nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
