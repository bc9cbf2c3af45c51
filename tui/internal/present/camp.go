package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// Cleared counts the levels that are cleared.
func Cleared(levels []view.Level) int {
	return lists.Count(levels, func(level view.Level) bool { return level.Cleared })
}

// SlotMode says whether a playthrough is Standard or Ironclad, and then with how many lives.
func SlotMode(ironclad bool, lives int) Text {
	if ironclad {
		return Text{Normal.Span("Ironclad "), HealthTone.Span(strconv.Itoa(lives)).With(IconLives)}
	}
	return Text{Normal.Span("Standard")}
}

// LevelStatus says what a run of a level would count as, and the diver's best time there if it has one.
func LevelStatus(level view.Level, best int) Text {
	spans := Text{Good.Bold("First Clear"), Dim.Span(" · pays "), GoldTone.Span(Multiplier(level.Pay))}
	if !level.Reachable && len(level.After) > 0 {
		spans = Text{Warning.Span("Locked"), Dim.Span(" · clear " + List(level.After))}
	} else if !level.Reachable {
		spans = Text{Warning.Span("Locked"), Dim.Span(" · clear the level before it")}
	} else if level.Cleared {
		spans = Text{Accent.Bold("Replay"), Dim.Span(" · banks nothing")}
	}
	if best > 0 {
		spans = append(spans, Dim.Span(" · best "), Normal.Span(Count(best, "turn")))
	}
	return spans
}

// KitSheet describes a kit, or how to earn it.
func KitSheet(kit view.Kit) Sheet {
	towers := Each(kit.Designs, func(d view.Design) string { return fmt.Sprintf("%s (%d damage, %d Coin)", d.Name, d.Damage, d.Cost) })
	lead := Normal.Span(kit.Text)
	if kit.Needs != "" {
		lead = Warning.Span("To earn it: " + kit.Needs)
	}
	return Sheet{
		nil, {lead},
		{Dim.Span("Towers "), Prose.Span(strings.Join(towers, ", "))},
		{Dim.Span("Deck   "), Prose.Span(DeckList(kit.Deck) + ", and tower cards")},
	}
}

// BuySkill returns the command that buys a skill's next level.
func BuySkill(skill view.Skill) command.Command {
	if skill.Level == 0 {
		return command.Command{Do: command.BuySkill, ID: skill.ID}
	}
	return command.Command{Do: command.UpgradeSkill, ID: skill.ID}
}

// SortAchievements puts those that are earned first, and then the nearest. It returns how many are earned.
func SortAchievements(all []view.Achievement) (earned int) {
	slices.SortStableFunc(all, func(a, b view.Achievement) int { return cmp.Compare(progress(b), progress(a)) })
	for earned < len(all) && all[earned].Unlocked {
		earned++
	}
	return earned
}

func progress(a view.Achievement) float64 {
	if a.Unlocked {
		return 2
	}
	return float64(a.Have) / float64(max(a.Need, 1))
}

// Wear returns the label and the command that put the stash's gear at an index on, or take it off.
func Wear(find view.Find, index int) (string, command.Command) {
	if find.Worn {
		return "Remove", command.Command{Do: command.Unequip, Index: index}
	}
	return "Wear", command.Command{Do: command.Equip, Index: index}
}

// SellFor is the label of a sale.
func SellFor(price int) string { return "Sell for $ " + Thousands(price) }

// BuyLevel is the label for buying a level of a skill, or a blueprint.
func BuyLevel(level, price int) string {
	return fmt.Sprintf("Buy level %d for $ %s", level, Thousands(price))
}

// ConfirmSale returns the question before the find at an index is sold. Only the last copy of a piece of gear needs one.
func ConfirmSale(stash []view.Find, index int) (q Question, needed bool) {
	find, others := stash[index], slices.Concat(stash[:index], stash[index+1:])
	q = Question{"Sell " + find.Name + "?", fmt.Sprintf("The bank gains %d Gold, and you cannot buy it back.", find.Price), "Keep it", "Sell it"}
	if find.Level > 1 {
		q.Text += " Its blueprints go with it."
	}
	isCopy := func(other view.Find) bool { return other.Def == find.Def && other.Level == find.Level }
	return q, find.Slot != nil && !find.Worn && !slices.ContainsFunc(others, isCopy)
}
