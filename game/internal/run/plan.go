package run

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/internal/effect"
	"lodefall/game/internal/state"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// mostCards bounds the deck that a run can be given.
const mostCards = 999

// Starts returns the floors on which a run of a level may begin.
func Starts(c *def.Content, level *def.Level, checkpoint int) []int {
	starts := []int{1}
	for i, floor := range c.Track(level) {
		if i > 0 && i < checkpoint && floor.Type.HasBoard() && c.Tuning.Dive.Enabled.Value {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// Pressures explains a level's pressure and those that it includes, the lowest first.
func Pressures(level *def.Level) []view.Term {
	return lists.Map(pressuresOf(level), func(p *def.Pressure) view.Term {
		return view.Term{Name: p.Name, Text: effect.DiverText(&p.Passive, 1), Harmful: true}
	})
}

func pressuresOf(level *def.Level) []*def.Pressure {
	var all []*def.Pressure
	for p := level.Pressure; p != nil && !slices.Contains(all, p); p = p.Includes {
		all = append(all, p)
	}
	slices.Reverse(all)
	return all
}

// completePlan fills in the defaults, and takes its own copy of each list.
func completePlan(p *state.Plan, c *def.Content) {
	p.Level, p.Diver = cmp.Or(p.Level, c.Campaign.Levels[0]), cmp.Or(p.Diver, c.Campaign.DiverOf(p.Kit))
	if p.Kit == nil {
		p.Kit = c.Campaign.KitsOf(p.Diver)[0]
	}
	p.Length = c.Tuning.Track.Length.Value
	if p.Floor == 0 || p.Practice() {
		p.Floor = 1
	}
	if p.Mode != view.ModeSandbox {
		p.Encounter = nil
	}
	p.Loadout, p.Skills, p.Ghost = slices.Clone(p.Loadout), slices.Clone(p.Skills), slices.Clone(p.Ghost)
	p.Deck, p.Designs = slices.Clone(p.Deck), slices.Clone(p.Designs)
}

func checkPlan(p *state.Plan, c *def.Content) command.Refusal {
	switch {
	case p.Mode == view.ModeSandbox && p.Encounter == nil:
		return noSuch("encounter")
	case p.Mode == view.ModeTutorial && (p.Stage < 0 || p.Stage >= len(c.Campaign.Tutorial)):
		return noSuch("lesson")
	case strings.ContainsFunc(p.Seed, unicode.IsControl):
		return command.Refusal{Reason: command.Unmet, What: "printable text can be a seed"}
	case len(p.Designs) > gridSize:
		return command.Refusal{Reason: command.Full, What: "designs"}
	case len(p.Deck) > mostCards:
		return command.Refusal{Reason: command.Full, What: "cards"}
	case p.Floor < 1 || p.Floor > len(c.Track(p.Level)):
		return noSuch("floor")
	case !c.Track(p.Level)[p.Floor-1].Type.HasBoard() && p.Floor > 1:
		return command.Refusal{Reason: command.Unmet, What: "a combat or boss floor can start a run"}
	case !slices.Contains(Starts(c, p.Level, p.Checkpoint), p.Floor):
		return command.Refusal{Reason: command.Locked, What: fmt.Sprintf("Floor %d", p.Floor)}
	default:
		return allowed
	}
}
