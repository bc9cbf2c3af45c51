package content_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/language"
)

var numbers = regexp.MustCompile(`\d+`)

func shipped(t *testing.T) *def.Content {
	t.Helper()
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestCardsFitTheScreen(t *testing.T) {
	const nameWidth, face, detailLine = 12, 56, 80
	cards, long := shipped(t).Cards.Sorted(), 0
	for _, card := range cards {
		if len(card.Name) > nameWidth {
			t.Errorf("the name %q is over %d characters", card.Name, nameWidth)
		}
		if len(language.CardText(card)) > face {
			long++
		}
		for form := card; form != nil; form = form.Upgraded {
			if text := language.CardText(form); text == "" || len(text) > detailLine {
				t.Errorf("%s reads %q", form.Name, text)
			}
		}
	}
	if long*4 > len(cards) {
		t.Errorf("%d of %d cards are long", long, len(cards))
	}
}

func TestNoCardOfTheFirstDiverWaitsForATower(t *testing.T) {
	c := shipped(t)
	for _, card := range cardsOf(c, c.Campaign.Diver) {
		idle := !card.Effects.Any(func(e *def.Effect) bool {
			return e.Do != def.DoWhen && e.Do != def.DoChoice && e.Do != def.DoEach && !slices.Contains(towerWords, e.To)
		})
		if card.Target == def.TargetTower || idle {
			t.Errorf("%s does nothing until a tower stands", card.Name)
		}
	}
}

// towerWords are those for towers, or for what towers reach.
var towerWords = []def.Who{def.ToTowers, def.ToKin, def.ToNearestTower, def.ToReached}

func TestTheDroverNeverStrikesABlow(t *testing.T) {
	c := shipped(t)
	strikes := func(e def.Effect) bool {
		return e.Do == def.DoDamage && e.To != def.ToKin && e.To != def.ToSelf
	}
	for _, card := range cardsOf(c, c.Divers["drover"]) {
		for form := card; form != nil; form = form.Upgraded {
			if form.Target != def.TargetTower && slices.ContainsFunc(form.Effects, strikes) {
				t.Errorf("%s deals damage by the Drover's own hand", form.Name)
			}
		}
	}
}

// cardsOf returns the cards that a diver starts with, is offered or gets with a Muzzle.
func cardsOf(c *def.Content, diver *def.Diver) (cards []*def.Card) {
	var parts []*def.Part
	for _, level := range c.Campaign.Levels {
		pool := game.Offered(level, diver)
		cards, parts = append(cards, pool.Cards...), append(parts, pool.Parts...)
	}
	for _, kit := range c.Campaign.KitsOf(diver) {
		cards, parts = append(cards, kit.Deck...), append(parts, slices.Concat(kit.Designs...)...)
	}
	return slices.DeleteFunc(c.Cards.Sorted(), func(card *def.Card) bool {
		return !slices.Contains(cards, card) && !slices.Contains(parts, card.Muzzle)
	})
}

func TestEveryUpgradeShows(t *testing.T) {
	for _, card := range shipped(t).Cards.Sorted() {
		switch plus := card.Upgraded; {
		case plus == nil && card.Fleeting: // it never reaches a deck
		case plus == nil:
			t.Errorf("%s has no upgrade", card.Name)
		case plus.Cost == card.Cost && language.AimText(plus) == language.AimText(card) && language.CardText(plus) == language.CardText(card):
			t.Errorf("%s reads the same when upgraded", card.Name)
		}
	}
}

func TestNoTwoCardsDifferOnlyInNumbers(t *testing.T) {
	seen := map[string]string{}
	for _, card := range shipped(t).Cards.Sorted() {
		words := numbers.ReplaceAllString(card.Target.String()+" "+language.CardText(card), "N")
		if twin, ok := seen[words]; ok {
			t.Errorf("%s and %s both read %q", twin, card.Name, words)
		}
		seen[words] = card.Name
	}
}

func TestNoTwoPartsDifferOnlyInNumbers(t *testing.T) {
	seen := map[string]string{}
	for _, part := range shipped(t).Parts.Sorted() {
		words := strings.Join([]string{part.Slot.String(), part.Shape.String(), part.Pick.String(), language.UnitText(&part.Passive, 0)}, " ")
		words = numbers.ReplaceAllString(words, "N")
		if twin, ok := seen[words]; ok {
			t.Errorf("%s and %s both read %q", twin, part.Name, words)
		}
		seen[words] = part.Name
	}
}

func TestEveryCardAndPartHasAnExample(t *testing.T) {
	c, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	for id, card := range c.Cards {
		if len(card.Examples) == 0 {
			t.Errorf("card %s has no example", id)
		}
	}
	for id, part := range c.Parts {
		if len(part.Examples) == 0 {
			t.Errorf("part %s has no example", id)
		}
	}
}

// pattern words an enemy's moves in a cycle, or in any if that is 0, without their names.
func pattern(e *def.Enemy, cycle int) string {
	var moves []string
	for _, m := range e.Moves {
		if cycle == 0 || m.Cycle == 0 || m.Cycle == cycle {
			moves = append(moves, fmt.Sprint(m.Kind, m.Shape, m.Damage > 0, m.If != nil, language.MoveText(&m)))
		}
	}
	return numbers.ReplaceAllString(strings.Join(moves, "; "), "N")
}

func TestNoTwoEnemiesDifferOnlyInNumbers(t *testing.T) {
	seen := map[string]string{}
	for _, e := range shipped(t).Enemies.Sorted() {
		if e.Ally {
			continue // it asks the player nothing
		}
		passive := numbers.ReplaceAllString(language.UnitText(&e.Passive, 0), "N")
		words := fmt.Sprint(e.Flies, e.Tramples, e.Hunts, e.Auras, e.Speed == 0, passive, pattern(e, 0))
		if twin, ok := seen[words]; ok {
			t.Errorf("%s and %s are both %q", twin, e.Name, words)
		}
		seen[words] = e.Name
	}
}

func TestEveryBiomeHasFewEnemiesOfManyKindsThatNeverSwell(t *testing.T) {
	for _, biome := range shipped(t).Biomes.Sorted() {
		met, all := map[*def.Enemy]int{}, 0
		for _, floor := range biome.Floors {
			if floor.Health != 0 || floor.Damage != 0 {
				t.Errorf("%s changes its enemies' numbers", floor.ID)
			}
			for _, encounter := range floor.Encounters {
				if !encounter.Map.HasLode() || len(encounter.Map.Pieces) == 0 {
					t.Errorf("%s has no lode, or the same board every time", encounter.ID)
				}
				for _, wave := range encounter.Waves {
					for _, e := range wave.Enemies {
						met[e], all = met[e]+1, all+1
					}
				}
			}
		}
		for e, n := range met {
			if n*5 > all || e.Boss && e.Size < 2 {
				t.Errorf("%s is %d of the %d enemies of %s, and of size %d", e.Name, n, all, biome.Name, e.Size)
			}
		}
	}
}

func TestEachPathIntoALastFloorHasABossOfItsOwn(t *testing.T) {
	met := map[*def.Enemy]bool{}
	for _, biome := range shipped(t).Biomes.Sorted() {
		for _, encounter := range biome.Floors[len(biome.Floors)-1].Encounters {
			first := encounter.Waves[0].Enemies
			boss := first[slices.IndexFunc(first, func(e *def.Enemy) bool { return e.Boss })]
			if met[boss] && biome != shipped(t).Campaign.Finale.Biome {
				t.Errorf("%s is met on two paths", boss.Name)
			}
			met[boss] = true
		}
	}
}

func TestEveryBossChangesItsPatternBetweenCycles(t *testing.T) {
	for _, e := range shipped(t).Enemies.Sorted() {
		if e.Boss && pattern(e, 1) == pattern(e, 2) {
			t.Errorf("%s does the same in both: %s", e.Name, pattern(e, 1))
		}
	}
}

func TestEveryBiomeUsesAllThreeVictoryTypes(t *testing.T) {
	for _, biome := range shipped(t).Biomes.Sorted() {
		used := map[def.Victory]bool{}
		for _, floor := range biome.Floors {
			for _, encounter := range floor.Encounters {
				used[encounter.Victory] = true
			}
		}
		if len(used) != 3 {
			t.Errorf("%s has only %v", biome.Name, used)
		}
	}
}

func TestAllKitsButTheFirstAreEarned(t *testing.T) {
	for i, kit := range shipped(t).Campaign.Kits {
		if earned := kit.Needs != nil; earned != (i > 0) {
			t.Errorf("kit %d, %s: earned is %t", i+1, kit.Name, earned)
		}
	}
}

func TestPartsComeInEveryRarity(t *testing.T) {
	parts := shipped(t).Parts.Sorted()
	for rarity := def.White; rarity <= def.Red; rarity++ {
		if !slices.ContainsFunc(parts, func(p *def.Part) bool { return p.Rarity == rarity }) {
			t.Errorf("no part is %s", rarity.Title())
		}
	}
}

func TestEveryTunableCanBeSetToBothEndsOfItsRange(t *testing.T) {
	c := shipped(t)
	for _, figure := range content.Tunables(c) {
		if strings.HasSuffix(figure.Key, "_arrives") || strings.HasSuffix(figure.Key, "_closes") {
			continue // a lift's two times bound each other
		}
		for _, value := range []int{figure.Min, figure.Max} {
			if _, err := content.Tune(c, figure.Key, value); err != nil {
				t.Errorf("%s = %d: %v", figure.Key, value, err)
			}
		}
	}
}
