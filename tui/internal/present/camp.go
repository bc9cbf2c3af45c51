package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/view"
)

// Cleared counts the levels that are cleared.
func Cleared(levels []view.Level) (n int) {
	for _, level := range levels {
		if level.Cleared {
			n++
		}
	}
	return n
}

// Stakes says whether a playthrough is Standard or Ironclad, and then with how many lives.
func Stakes(ironclad bool, lives int) Text {
	if ironclad {
		return Text{Normal.Span("Ironclad "), HealthTone.Span(strconv.Itoa(lives)).With(IconLives)}
	}
	return Text{Normal.Span("Standard")}
}

// LevelStatus says what a run of a level would count as.
func LevelStatus(level view.Level) Text {
	spans := Text{Good.Bold("First Clear"), Dim.Span(" · pays "), GoldTone.Span(Times(level.Pay))}
	if !level.Reachable {
		spans = Text{Warning.Span("Locked"), Dim.Span(" · clear the level before it")}
	} else if level.Cleared {
		spans = Text{Accent.Bold("Replay"), Dim.Span(" · banks nothing")}
	}
	if level.BestTime > 0 {
		spans = append(spans, Dim.Span(" · best "), Normal.Span(Count(level.BestTime, "turn")))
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
		{Dim.Span("Deck   "), Prose.Span(DeckList(kit.Deck) + ", and a card for each tower")},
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
