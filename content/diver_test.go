package content_test

import (
	"regexp"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/game/def"
)

var numbers = regexp.MustCompile(`\d+`)

func shippedForDiver(t *testing.T) *def.Content {
	t.Helper()
	c, err := content.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestCardsFitTheScreen(t *testing.T) {
	const nameWidth, face, detailLine = 12, 56, 150
	cards, long := shippedForDiver(t).Cards.Sorted(), 0
	for _, card := range cards {
		if len(card.Name) > nameWidth {
			t.Errorf("the name %q is over %d characters", card.Name, nameWidth)
		}
		if len(card.Describe(nil)) > face {
			long++
		}
		for form := card; form != nil; form = form.Upgraded {
			if text := form.Describe(nil); text == "" || len(text) > detailLine {
				t.Errorf("%s reads %q", form.Name, text)
			}
		}
	}
	if long*5 > len(cards) {
		t.Errorf("%d of %d cards say more than a face can show", long, len(cards))
	}
}

func TestEveryUpgradeShows(t *testing.T) {
	for _, card := range shippedForDiver(t).Cards.Sorted() {
		switch plus := card.Upgraded; {
		case card.Type == def.CardCurse:
		case plus == nil:
			t.Errorf("%s has no upgrade", card.Name)
		case plus.Cost == card.Cost && plus.Aim() == card.Aim() && plus.Describe(nil) == card.Describe(nil):
			t.Errorf("%s reads the same when upgraded", card.Name)
		}
	}
}

func TestNoTwoCardsDifferOnlyInNumbers(t *testing.T) {
	seen := map[string]string{}
	for _, card := range shippedForDiver(t).Cards.Sorted() {
		words := numbers.ReplaceAllString(card.Target.String()+" "+card.Describe(nil), "N")
		if twin, ok := seen[words]; ok {
			t.Errorf("%s and %s both read %q", twin, card.Name, words)
		}
		seen[words] = card.Name
	}
}

func TestNoTwoPartsDifferOnlyInNumbers(t *testing.T) {
	seen := map[string]string{}
	for _, part := range shippedForDiver(t).Parts.Sorted() {
		words := strings.Join([]string{part.Slot.String(), part.Shape.String(), part.Pick.String(), part.Describe(def.UnitVoice)}, " ")
		words = numbers.ReplaceAllString(words, "N")
		if twin, ok := seen[words]; ok {
			t.Errorf("%s and %s both read %q", twin, part.Name, words)
		}
		seen[words] = part.Name
	}
}

func TestEveryCardAndPartHasAnExample(t *testing.T) {
	c := shippedForDiver(t)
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
