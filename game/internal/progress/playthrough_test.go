package progress_test

import (
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	. "lodefall/game/internal/progress" //nolint:revive // See export_test.go.
)

// slot is a playthrough under test, with the events of its last settlement.
type slot struct {
	Playthrough
	t      *testing.T
	c      *def.Content
	plain  *def.Level
	events []event.Kind
}

func newSlot(t *testing.T, ironclad bool, bank int) *slot {
	c := contenttest.Rules(t)
	p, no := Start("Ada", ironclad, &c.Tuning.Camp)
	allowed(t, no)
	s := &slot{Playthrough: p, t: t, c: c, plain: c.Levels["plain"]}
	s.dive(Exit{Ending: def.Extracted, Bonus: 100}, func(a *Attempt) { a.FindGold(bank) })
	return s
}

// settlement is by how much settling changed the bank, and the levels that it opened.
type settlement struct {
	Earned int
	Opened []*def.Level
}

// dive plays a run of the first level, and settles it.
func (s *slot) dive(exit Exit, play func(*Attempt)) (Attempt, settlement) {
	s.t.Helper()
	allowed(s.t, s.Enter(0))
	a := Begin(s.plain, 0, s.Bank.Int())
	if play != nil {
		play(&a)
	}
	allowed(s.t, a.End(exit))
	var log event.Log
	bank := s.Bank.Int()
	opened, no := s.Settle(a, s.c.Campaign.Levels, &log)
	allowed(s.t, no)
	s.events = nil
	for _, e := range log.Events {
		s.events = append(s.events, e.Kind)
	}
	return a, settlement{s.Bank.Int() - bank, opened}
}

// levelOf returns a skill's level, or 0 if it is not owned.
func (s *slot) levelOf(skill *def.Skill) int {
	if owned, ok := s.Skills.Owned(skill); ok {
		return owned.Level.Int()
	}
	return 0
}

func (s *slot) stashed() (names []string) {
	for _, piece := range s.Stash {
		names = append(names, piece.Name())
	}
	return names
}

func (s *slot) haul(a *Attempt) {
	a.FindGold(100)
	a.Take(Find{Valuable: s.c.Valuables["ruby"]})
	a.Take(Find{Gear: s.c.Gear["helmet"]})
}

var death = Exit{Ending: def.Died}

func TestLosingTheLastLifeEndsThePlaythroughInOneStep(t *testing.T) {
	s := newSlot(t, true, 0)
	s.dive(death, nil)
	s.dive(death, nil)
	equal(t, "the second death's events", s.events, []event.Kind{event.LifeLost})
	s.dive(death, nil)
	equal(t, "the third's", s.events, []event.Kind{event.LifeLost, event.PlaythroughEnded})
	equal(t, "lives", s.Lives, 0)
	refused(t, s.Enter(0), command.Ended)
	refused(t, s.PurchaseSkill(s.c.Skills["toughness"], nil), command.Ended)
}

func TestTwoDeathsInOneAttemptCostOneLife(t *testing.T) {
	s := newSlot(t, true, 0)
	a, _ := s.dive(death, nil)
	refused(t, a.End(death), command.Ended)
	_, no := s.Settle(a, s.c.Campaign.Levels, nil)
	refused(t, no, command.Ended)
	equal(t, "lives", s.Lives, 2)
}

func TestAnAttemptThatGoesOnCannotBeSettled(t *testing.T) {
	s := newSlot(t, true, 0)
	allowed(t, s.Enter(0))
	_, no := s.Settle(Begin(s.plain, 0, 0), s.c.Campaign.Levels, nil)
	refused(t, no, command.NotNow)
	refused(t, s.Enter(0), command.NotNow)
}

func TestDeathsThatCostNoLife(t *testing.T) {
	standard, ironclad := newSlot(t, false, 0), newSlot(t, true, 0)
	for range 5 {
		standard.dive(death, nil)
		ironclad.dive(Exit{Ending: def.Died, Fault: true}, nil)
	}
	equal(t, "a Standard slot is over", standard.Over(), false)
	equal(t, "lives after the game's own faults", ironclad.Lives, 3)
}

func TestDyingUndoesAShopSkillAndItsCost(t *testing.T) {
	s := newSlot(t, false, 500)
	skill := s.c.Skills["toughness"]
	_, done := s.dive(death, func(a *Attempt) {
		a.FindGold(30)
		allowed(t, a.BuySkill(Skill{skill, Raised(0)}, 100))
	})
	equal(t, "bank, level, earned", []int{s.Bank.Int(), s.levelOf(skill), done.Earned}, []int{500, 0, 0})
}

func TestOverspendingIsPaidFromTheBankWhichNeverGoesNegative(t *testing.T) {
	s := newSlot(t, false, 100)
	skill := s.c.Skills["toughness"]
	s.dive(Exit{Ending: def.Extracted, Bonus: 150}, func(a *Attempt) {
		a.FindGold(30)
		allowed(t, a.BuySkill(Skill{skill, Raised(0)}, 100))
		equal(t, "the refusal", a.BuySkill(Skill{skill, Raised(1)}, 200).Error(), "Needs 200 Gold, you have 30")
		a.FindGold(10)
	})
	// 40 found, half again on the 10 still carried, 100 spent.
	equal(t, "bank and level", []int{s.Bank.Int(), s.levelOf(skill)}, []int{45, 1})
	equal(t, "events", s.events, []event.Kind{event.BankChanged, event.SkillsChanged})
}

func TestALiftBanksAndADeathKeepsOnlyThePocket(t *testing.T) {
	s := newSlot(t, false, 0)
	s.dive(Exit{Ending: def.Extracted, Floor: 5, Bonus: 132}, s.haul)
	equal(t, "bank and checkpoint", []int{s.Bank.Int(), s.Checkpoint(s.plain)}, []int{462, 5})
	equal(t, "the stash", s.stashed(), []string{"Helmet"})

	s.dive(Exit{Ending: def.Died, Floor: 9, Bonus: 160, Pocket: 1}, s.haul)
	equal(t, "bank and checkpoint", []int{s.Bank.Int(), s.Checkpoint(s.plain)}, []int{462, 5})
	equal(t, "the stash", s.stashed(), []string{"Helmet", "Ruby"})
	allowed(t, s.Sell(1, nil))
	equal(t, "the bank after selling at the plain price", s.Bank.Int(), 712)

	s.dive(Exit{Ending: def.Extracted, Floor: 2, Bonus: 100}, nil)
	equal(t, "the checkpoint after a shallower lift", s.Checkpoint(s.plain), 5)
}

func TestAFirstClearAdvancesAndAReplayDoesNot(t *testing.T) {
	s := newSlot(t, true, 0)
	campaign, deep := Campaign(s.c.Campaign.Levels), s.c.Levels["plain_deep"]
	s.dive(Exit{Ending: def.Extracted, Floor: 10, Bonus: 100}, nil)
	equal(t, "reachable after the boss floor's lift", campaign.Reachable(&s.Playthrough, deep), false)

	cleared := Exit{Ending: def.Cleared, Floor: 10, Bonus: 100}
	_, done := s.dive(cleared, s.haul)
	equal(t, "the first clear", done, settlement{Earned: 350, Opened: []*def.Level{deep}})
	equal(t, "the next level", campaign.Next(&s.Playthrough), deep)

	before := s.Playthrough
	_, done = s.dive(cleared, s.haul)
	s.dive(Exit{Ending: def.Died, Pocket: 1}, s.haul)
	before.Runs, before.Lives = before.Runs+2, 2
	equal(t, "the replay", done, settlement{})
	equal(t, "the playthrough after two replays", s.Playthrough, before)
}

func TestSkillRefusals(t *testing.T) {
	s := newSlot(t, false, 400)
	savings, salve, tough := s.c.Skills["savings"], s.c.Skills["spare_salve"], s.c.Skills["toughness"]
	refused(t, s.UpgradeSkill(savings, nil), command.NotOwned)
	allowed(t, s.PurchaseSkill(savings, nil))
	refused(t, s.PurchaseSkill(savings, nil), command.AlreadyOwned)
	allowed(t, s.UpgradeSkill(savings, nil))
	refused(t, s.UpgradeSkill(savings, nil), command.AtTopLevel)
	allowed(t, s.PurchaseSkill(salve, nil))
	refused(t, s.UpgradeSkill(salve, nil), command.NoUpgrade)
	refused(t, s.PurchaseSkill(tough, nil), command.NeedsMore)
	equal(t, "bank and levels", []int{s.Bank.Int(), s.levelOf(savings), s.levelOf(salve), s.levelOf(tough)}, []int{10, 2, 1, 0})

	a := Begin(s.plain, 999, 0)
	refused(t, a.BuySkill(Skill{savings, Raised(2)}, 1), command.AtTopLevel)
	refused(t, a.BuySkill(Skill{salve, Raised(1)}, 1), command.NoUpgrade)
}

func TestStashLoadoutAndBlueprints(t *testing.T) {
	s := newSlot(t, false, 350)
	s.dive(Exit{Ending: def.Died, Pocket: 3}, func(a *Attempt) {
		a.Take(Find{Gear: s.c.Gear["helmet"]})
		a.Take(Find{Gear: s.c.Gear["cap"]})
		a.Take(Find{Valuable: s.c.Valuables["pebble"]})
	})
	const helmet, hat, pebble = 0, 1, 2
	copied := s.Playthrough
	untouched := encoded(t, copied)

	allowed(t, s.Wear(hat, true))
	allowed(t, s.Wear(helmet, true))
	equal(t, "worn", []bool{s.Stash[helmet].Worn, s.Stash[hat].Worn}, []bool{true, false})
	refused(t, s.Wear(helmet, true), command.AlreadyOwned)
	refused(t, s.Wear(hat, false), command.NotOwned)
	refused(t, s.Wear(pebble, true), command.BadText)
	refused(t, s.Wear(3, true), command.NoSuch)
	refused(t, s.Sell(-1, nil), command.NoSuch)
	refused(t, s.Sell(helmet, nil), command.NotForSale)
	refused(t, s.Blueprint(hat, nil), command.NoUpgrade)
	allowed(t, s.Blueprint(helmet, nil))
	allowed(t, s.Blueprint(helmet, nil))
	refused(t, s.Blueprint(helmet, nil), command.AtTopLevel)
	allowed(t, s.Sell(hat, nil))
	s.dive(death, nil)
	equal(t, "the loadout after a death", s.Stash[helmet], Stashed{Find{Gear: s.c.Gear["helmet"]}, Raised(2), true})
	equal(t, "the bank", s.Bank.Int(), 90)
	equal(t, "an earlier copy", encoded(t, copied), untouched)
}

func TestNamesAreTextAndNothingElse(t *testing.T) {
	for _, name := range []string{"Zoë's run: 2/3?", "深い", "../x", strings.Repeat("é", LongestText)} {
		allowed(t, CheckText("A name", name))
	}
	for _, name := range []string{"", "  ", "a\x1b[2J", "a\nb", "\xff", "a\u202eb", strings.Repeat("a", LongestText+1)} {
		refused(t, CheckText("A name", name), command.BadText)
	}
}
