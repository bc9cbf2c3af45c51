package camp

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
)

// The picker's fields, from the top.
const (
	fieldLevel = iota
	fieldKit
	fieldDepth
	fieldSeed
	fieldCount
)

// The zones: a field's panel, and in it a level, a kit or a floor.
const (
	kindField = page.KindOwn + iota
	kindLevel
	kindKit
	kindFloor
)

// picker chooses the level, kit, drop depth and seed of a run.
type picker struct {
	screen.Cover
	ctx   *screen.Context
	field int
	// chosen holds an index for each field but the seed.
	chosen [fieldSeed]int
	seed   screen.Field
}

func newPicker(ctx *screen.Context) *picker {
	s := &picker{ctx: ctx, seed: screen.NewField("random", game.LongestName)}
	s.chosen[fieldLevel] = ctx.View.Camp.Next
	return s
}

// repeating fills in a past run's seed, and its level, kit and depth where this playthrough has them.
func (s *picker) repeating(run view.Record) *picker {
	camp := s.ctx.View.Camp
	s.seed.SetText(run.Seed)
	level := slices.IndexFunc(camp.Levels, func(l view.Level) bool { return l.ID == run.LevelID && l.Reachable })
	if level < 0 {
		s.ctx.Warn("That run was on " + run.Level + ", which this playthrough has not reached.")
	} else {
		s.chosen[fieldLevel] = level
		s.chosen[fieldDepth] = max(slices.Index(s.level().Starts, run.Start), 0)
	}
	s.chosen[fieldKit] = max(slices.IndexFunc(camp.Kits, func(k view.Kit) bool { return k.ID == run.KitID && k.Needs == "" }), 0)
	return s
}

func (s *picker) level() view.Level { return s.ctx.View.Camp.Levels[s.chosen[fieldLevel]] }
func (s *picker) kit() view.Kit     { return s.ctx.View.Camp.Kits[s.chosen[fieldKit]] }

func (s *picker) floor() int {
	if starts := s.level().Starts; len(starts) > 0 {
		return starts[s.chosen[fieldDepth]]
	}
	return 1
}

// move goes to another field. A letter key skips the seed field, as the next letter would be typed into it.
func (s *picker) move(step int, by tea.Msg) {
	n := fieldCount
	if key, _ := by.(screen.KeyMsg); key.Key.Type == tea.KeyRunes {
		n = fieldSeed
	}
	s.field = (s.field + n + step) % n
}

func (s *picker) change(step int) {
	if camp := s.ctx.View.Camp; s.field != fieldSeed {
		n := [...]int{fieldLevel: len(camp.Levels), fieldKit: len(camp.Kits), fieldDepth: len(s.level().Starts)}[s.field]
		s.choose(s.field, max(min(s.chosen[s.field]+step, n-1), 0))
	}
}

func (s *picker) choose(field, index int) {
	if field == fieldLevel && index != s.chosen[field] {
		s.chosen[fieldDepth] = 0
	}
	s.field, s.chosen[field] = field, index
}

func (s *picker) Update(msg tea.Msg) {
	if click, ok := msg.(screen.ClickMsg); ok {
		s.click(click.Tag)
	}
	switch screen.Pressed(msg) {

	case keys.Confirm:
		s.ctx.Apply(command.Command{Do: command.Dive, ID: s.level().ID, Kit: s.kit().ID, Floor: s.floor(), Text: strings.TrimSpace(s.seed.Text())})
	case keys.Up, keys.Previous:
		s.move(-1, msg)
	case keys.Down, keys.Next:
		s.move(1, msg)
	case keys.Left:
		s.change(-1)
	case keys.Right:
		s.change(1)
	default:
		if index, ok := screen.Pressed(msg).Pick(); ok && index < len(s.ctx.View.Camp.Levels) && s.field == fieldLevel {
			s.choose(fieldLevel, index) // by the number on its picture
		} else if s.field == fieldSeed {
			s.seed.Update(msg)
		}
	}
}

func (s *picker) click(tag canvas.Tag) {
	switch tag.Kind {
	case kindField:
		s.field = tag.N
	case kindLevel:
		s.choose(fieldLevel, tag.N)
	case kindKit:
		s.choose(fieldKit, tag.N)
	case kindFloor:
		if start := slices.Index(s.level().Starts, tag.N+1); start >= 0 {
			s.choose(fieldDepth, start)
		} else {
			s.ctx.Warn("A run can start on a combat or boss floor, as far down as the checkpoint.")
		}
	default:
	}
}

func (s *picker) Keys() screen.Keys {
	k := screen.Keys{
		Context: keys.InMenu, Terms: s.level().Pressures,
		Line: []keys.Entry{keys.Confirm.As("dive"), keys.UpDown("field"), keys.LeftRight("change"), keys.Back.Entry()},
		About: "A First Clear banks what you carry out. A Replay of a cleared level banks nothing, but can set a best time. " +
			"The same seed gives the same floors.",
	}
	if s.field == fieldSeed {
		k.Context, k.Line = keys.InTyping, slices.Delete(k.Line, 2, 3)
	}
	return k
}
