package progress_test

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	. "lodefall/game/internal/progress" //nolint:revive // See export_test.go.
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func encoded[T any](t *testing.T, v T) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func allowed(t *testing.T, no command.Refusal) {
	t.Helper()
	if no.Refused() {
		t.Fatalf("refused: %v", no)
	}
}

func refused(t *testing.T, no command.Refusal, want command.Reason) {
	t.Helper()
	if no.Reason != want {
		t.Errorf("got %q (%s), want %s", no.Error(), no.Reason, want)
	}
}

func TestStartingGoldIsSpentFirstAndNeverBanked(t *testing.T) {
	a := Begin(new(def.Level), 30, 0)
	a.FindGold(100)
	allowed(t, a.Spend(20))
	equal(t, "carried, found, spent, banked", []int{a.Gold(), a.Found.Int(), a.Spent.Int(), a.Banking(100).Total}, []int{110, 100, 0, 100})
	allowed(t, a.Spend(50))
	equal(t, "carried, found, spent, banked", []int{a.Gold(), a.Found.Int(), a.Spent.Int(), a.Banking(100).Total}, []int{60, 100, 40, 60})
}

func TestOverspendingFailsAndIsNotClamped(t *testing.T) {
	a := Begin(new(def.Level), 0, 1000)
	a.FindGold(40)
	a.FindGold(-500)
	before := a
	equal(t, "the refusal", a.Spend(41).Error(), "Needs 41 Gold, you have 40")
	equal(t, "the Attempt", a, before)
}

func TestGoldStopsShortOfOverflow(t *testing.T) {
	a := Begin(new(def.Level), 5, 0)
	a.FindGold(math.MaxInt)
	a.FindGold(math.MaxInt)
	equal(t, "carried and banked", []int{a.Gold(), a.Banking(160).Total}, []int{MostGold, MostGold})
}

func TestAnAttemptEndsOnce(t *testing.T) {
	c := contenttest.Rules(t)
	a := Begin(c.Levels["plain"], 0, 500)
	a.FindGold(50)
	allowed(t, a.End(Exit{Ending: def.Extracted}))
	ended := a
	refused(t, a.End(Exit{Ending: def.Died}), command.Ended)
	refused(t, a.Spend(1), command.Ended)
	refused(t, a.BuySkill(Skill{c.Skills["toughness"], Raised(0)}, 1), command.Ended)
	a.FindGold(10)
	equal(t, "a later find's index", a.Take(Find{Valuable: c.Valuables["opal"]}), -1)
	equal(t, "the Attempt", a, ended)
}

func TestTheDepthBonusMultipliesCarriedGoldAndValuablesButNotGear(t *testing.T) {
	c := contenttest.Rules(t)
	a := Begin(c.Levels["plain"], 0, 0)
	a.FindGold(300)
	allowed(t, a.Spend(100))
	a.Take(Find{Valuable: c.Valuables["agate"]})
	a.Take(Find{Gear: c.Gear["boots"]})
	b := a.Banking(124)
	equal(t, "Gold, valuables, total", []int{b.Gold, b.Valuables, b.Total}, []int{200, 50, 310})
}

func TestDepthBonus(t *testing.T) {
	dive := contenttest.Rules(t).Tuning.Dive
	for _, c := range []struct{ descents, extra, want int }{{0, 0, 100}, {3, 0, 124}, {9, 0, 160}, {9, 10, 170}, {0, -50, 100}} {
		equal(t, "the bonus", DepthBonus(&dive, c.descents, c.extra), c.want)
	}
	dive.Enabled.Value = false
	equal(t, "the bonus with the dive off", DepthBonus(&dive, 5, 10), 100)
}

func TestThePocketIsPickedAgainOnEveryFind(t *testing.T) {
	c := contenttest.Rules(t)
	a := Begin(c.Levels["plain"], 10, 0)
	a.FindGold(7)
	agate, boots, opal := Find{Valuable: c.Valuables["agate"]}, Find{Gear: c.Gear["boots"]}, Find{Valuable: c.Valuables["opal"]}
	equal(t, "indexes", []int{a.Take(agate), a.Take(boots), a.Take(opal)}, []int{0, 0, 1})
	equal(t, "two slots", a.Pocket(2), []Find{boots, opal})
	equal(t, "at risk", []int{a.AtRisk(-1), a.AtRisk(2), a.AtRisk(9)}, []int{377, 57, 7})
}

func TestACopyOfAnAttemptIsIndependent(t *testing.T) {
	c := contenttest.Rules(t)
	a := Begin(c.Levels["plain"], 0, 1000)
	a.Take(Find{Valuable: c.Valuables["agate"]})
	allowed(t, a.BuySkill(Skill{c.Skills["toughness"], Raised(0)}, 100))
	before, copied := encoded(t, a), a
	copied.Take(Find{Valuable: c.Valuables["star"]})
	allowed(t, copied.BuySkill(Skill{c.Skills["toughness"], Raised(1)}, 200))
	equal(t, "the original", encoded(t, a), before)
}
