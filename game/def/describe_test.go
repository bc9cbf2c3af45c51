package def

import (
	"strings"
	"testing"
)

var (
	burn   = &Status{Entry: Entry{Name: "Burn"}, Harmful: true}
	spike  = &Card{Entry: Entry{Name: "Spike"}}
	thorns = &Status{Entry: Entry{Name: "Thorns"}, Fade: FadeNever, Passive: Passive{
		Hooks: []Hook{{On: OnHurt, Effects: Script{{Do: DoDamage, Plus: 1, Per: CountRank}}}},
	}}
)

func TestCardText(t *testing.T) {
	flanked := &Condition{Is: IsFlanked}
	for want, card := range map[string]Card{
		"Deal 3. Push 2.": {Target: TargetEnemy, Effects: Script{{Do: DoDamage, Amount: 3}, {Do: DoPush, Amount: 2}}},
		"Deal 4. Deal 5 more if it is flanked.": {Target: TargetEnemy, Effects: Script{
			{Do: DoDamage, Amount: 4}, {Do: DoDamage, Amount: 5, If: flanked},
		}},
		"Fire it twice. Deal 5 to it.": {Target: TargetTower, Effects: Script{{Do: DoFire}, {Do: DoFire}, {Do: DoDamage, Amount: 5}}},
		"Fire it. Fire other towers within 2 of it.": {Target: TargetTower, Effects: Script{
			{Do: DoFire}, {Do: DoFire, To: ToTowers, Within: 2, Around: ToTarget},
		}},
		"Deal 3 to flanked foes. Pin them.": {Effects: Script{
			{Do: DoDamage, Amount: 3, To: ToEnemies, If: flanked}, {Do: DoPin, To: ToEnemies, If: flanked},
		}},
		// The push changes who is adjacent, so "them" would mislead.
		"Push adjacent foes by 1. Pin adjacent foes.": {Effects: Script{
			{Do: DoPush, Amount: 1, To: ToEnemies, Within: 1}, {Do: DoPin, To: ToEnemies, Within: 1},
		}},
		"Give 2 Burn to foes within 2 of it.": {Target: TargetTile, Effects: Script{
			{Do: DoApply, Status: burn, Amount: 2, To: ToEnemies, Within: 2, Around: ToTarget},
		}},
		"Deal 2, +3 per tower, to all foes.": {Effects: Script{{Do: DoDamage, Amount: 2, Plus: 3, Per: CountTowers, To: ToEnemies}}},
		"Gain 1 step and 2 armour.":          {Effects: Script{{Do: DoSteps, Amount: 1}, {Do: DoArmour, Amount: 2}}},
		"Pay 1 Coin: deal 8.": {Target: TargetEnemy, Effects: Script{{
			Do: DoWhen, If: &Condition{Is: IsAtLeast, Count: CountCoin, Amount: 1},
			Then: Script{{Do: DoCoin, Amount: -1}, {Do: DoDamage, Amount: 8}},
		}}},
		"Choose: draw 1; or gain 2 steps.": {Effects: Script{{Do: DoChoice, Options: []Option{
			{Effects: Script{{Do: DoDraw, Amount: 1}}}, {Effects: Script{{Do: DoSteps, Amount: 2}}},
		}}}},
		"When you are hit: deal 2 to the attacker.": {Type: CardPower, Effects: Script{{Do: DoApply, Status: thorns, Amount: 2, To: ToSelf}}},
		"Add 3 Spikes to your hand. Once a floor.":  {Exhaust: true, Effects: Script{{Do: DoAddCard, Card: spike, Amount: 3}}},
	} {
		if got := card.Describe(nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStatsRaiseACardButNotItsPrice(t *testing.T) {
	card := Card{Target: TargetEnemy, Effects: Script{{Do: DoDamage, Amount: 5}, {Do: DoDamage, Amount: 1, To: ToSelf}}}
	if got, want := card.Describe(&Stats{StatDamage: 2}), "Deal 7. Take 1 damage."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOtherVoices(t *testing.T) {
	add := Script{{Do: DoAddCard, Card: spike}}
	hook := func(h Hook, v Voice) string { return (&Passive{Hooks: []Hook{h}}).Describe(v) }
	for want, got := range map[string]string{
		"Add Spike to your deck.":                       add.Describe(RunVoice),
		"Gain a part twice. Gain 40 Gold.":              Script{{Do: DoPart}, {Do: DoPart}, {Do: DoGold, Amount: 40}}.Describe(RunVoice),
		"Lose 4 health.":                                Script{{Do: DoDamage, Amount: 4}}.Describe(RunVoice),
		"Find a valuable (Blue or better).":             Script{{Do: DoValuable, Rarity: Blue}}.Describe(RunVoice),
		"When a battle starts: add Spike to your hand.": hook(Hook{On: OnBattleStart, Effects: add}, DiverVoice),
		"Heal allies within 3 by 5.":                    Script{{Do: DoHeal, Amount: 5, To: ToAllies, Within: 3}}.Describe(UnitVoice),
		"On a hit, if the target has Burn: you gain 1 armour (twice a turn).": hook(Hook{
			On: OnHit, If: &Condition{Is: IsHas, Status: burn}, PerTurn: 2, Effects: Script{{Do: DoArmour, Amount: 1, To: ToDiver}},
		}, UnitVoice),
		"When upgraded: heal itself by 12.": hook(Hook{On: OnUpgrade, Effects: Script{{Do: DoHeal, Amount: 12}}}, UnitVoice),
		"the 8 tiles around it":             ShapeRing.Describe(1),
		"the 24 tiles around it":            ShapeRing.Describe(2),
		"does not fire":                     StatTowerShots.Describe(-9),
		"attacks any tower in its way":      StatDetour.Describe(-99),
		"Blocks the way, but not shots. Deals 6 more to what is pushed against it.": (&Terrain{Solid: true, Hazard: 6}).Describe(),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// A mod can aim any verb at anyone, and no template may show through.
func TestEverySentenceIsFilledIn(t *testing.T) {
	inner := Script{{Do: DoDraw, Amount: 1}}
	for verb := range Verb(VerbCount) {
		for who := range Who(whoCount) {
			for test := range Test(TestCount) {
				script := Script{{
					Do: verb, To: who, Amount: 2, Plus: 1, Per: CountKin, Within: int(test) % 3, Rarity: Blue,
					If:     &Condition{Is: test, Amount: 2, Count: CountCoin, Status: burn, Tag: &Tag{Entry: Entry{Name: "Iron"}}},
					Status: burn, Card: spike, Enemy: &Enemy{Entry: Entry{Name: "Mote"}}, Terrain: &Terrain{Entry: Entry{Name: "Tar"}},
					Buff: &Buff{Entry: Entry{Name: "Gills"}}, Then: inner, Options: []Option{{Effects: inner}},
				}}
				card := Card{Target: TargetEnemy, Effects: script}
				for _, text := range []string{card.Describe(nil), script.Describe(UnitVoice), script.Describe(RunVoice)} {
					if strings.ContainsAny(text, "{}") || strings.Contains(text, "(s)") || strings.Contains(text, "  ") {
						t.Fatalf("%v to %v if %v reads %q", verb, who, test, text)
					}
				}
			}
		}
	}
}

func TestTextTellsWhatSetsACardApart(t *testing.T) {
	roots := &Status{Entry: Entry{Name: "Roots"}, Fade: FadeNever, Passive: Passive{Stats: Stats{StatSteady: 1}}}
	echo := &Status{Entry: Entry{Name: "Echo"}, Fade: FadeNever}
	echo.Hooks = []Hook{{On: OnKill, Effects: Script{{Do: DoApply, Status: echo, Amount: 1, To: ToSelf}}}}
	burning, pin := &Condition{Is: IsAtLeast, Count: CountStacks, Status: burn, Amount: 2}, Script{{Do: DoPin}}
	for want, e := range map[string]Effect{
		"This battle: cannot be moved.":        {Do: DoApply, Status: roots, Amount: 1, To: ToSelf},
		"Gain 3 Roots.":                        {Do: DoApply, Status: roots, Amount: 3, To: ToSelf},
		"This battle: on a kill: gain 1 Echo.": {Do: DoApply, Status: echo, Amount: 1, To: ToSelf},
		"With 2+ Burn on it: pin it.":          {Do: DoWhen, If: burning, Then: pin},
		"With 2+ Burn on you: pin it.":         {Do: DoWhen, If: burning, Then: pin, To: ToSelf},
		"Deal 3 per tower, less 2.":            {Do: DoDamage, Amount: -2, Plus: 3, Per: CountTowers},
		"Lose 2 steps, +1 per tower.":          {Do: DoSteps, Amount: -2, Plus: -1, Per: CountTowers},
		"Deal 3 to all foes except it.":        {Do: DoDamage, Amount: 3, To: ToEnemies, Around: ToTarget},
		"Pull all foes by 2 toward it.":        {Do: DoPull, Amount: 2, To: ToEnemies, Around: ToTarget},
		"Pin it (if within 2).":                {Do: DoPin, Within: 2},
		"Fire all towers at -1.":               {Do: DoFire, Amount: -1, To: ToTowers},
	} {
		if got := (&Card{Target: TargetEnemy, Effects: Script{e}}).Describe(nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
