package camp

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/screen"
)

// The picker's fields, from the top.
const (
	fieldLevel = iota
	fieldDiver
	fieldKit
	fieldDepth
	fieldSeed
	fieldCount
)

// The zones: a field's panel, and in it a level, a diver, a kit or a floor.
const (
	kindField = page.KindOwn + iota
	kindLevel
	kindDiver
	kindKit
	kindFloor
)

// picker chooses the level, diver, kit, drop depth and seed of a run.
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
	if last, err := ctx.Host.History(1); err == nil && len(last) > 0 {
		s.prefer(last[0].DiverID)
	}
	for _, u := range ctx.View.Camp.Unlocks {
		if u.New && u.Diver != nil {
			s.prefer(u.Diver.ID)
		}
	}
	return s
}

// prefer chooses a diver if it is open, and otherwise the first.
func (s *picker) prefer(diver def.ID) {
	s.chosen[fieldDiver] = max(slices.IndexFunc(s.ctx.View.Camp.Divers, func(d view.Diver) bool { return d.ID == diver && d.Needs == "" }), 0)
}

// repeating fills in a past run's seed, and its level, diver, kit and depth where this playthrough has them.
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
	s.prefer(run.DiverID)
	s.chosen[fieldKit] = max(slices.IndexFunc(s.diver().Kits, func(k view.Kit) bool { return k.ID == run.KitID && k.Needs == "" }), 0)
	return s
}

func (s *picker) level() view.Level { return s.ctx.View.Camp.Levels[s.chosen[fieldLevel]] }
func (s *picker) diver() view.Diver { return s.ctx.View.Camp.Divers[s.chosen[fieldDiver]] }
func (s *picker) kit() view.Kit     { return s.diver().Kits[s.chosen[fieldKit]] }

// hasDivers reports whether there is a diver to choose.
func (s *picker) hasDivers() bool { return len(s.ctx.View.Camp.Divers) > 1 }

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
	if s.field = (s.field + n + step) % n; s.field == fieldDiver && !s.hasDivers() {
		s.field += step
	}
}

func (s *picker) change(step int) {
	if camp := s.ctx.View.Camp; s.field != fieldSeed {
		n := [...]int{fieldLevel: len(camp.Levels), fieldDiver: len(camp.Divers), fieldKit: len(s.diver().Kits), fieldDepth: len(s.level().Starts)}[s.field]
		s.choose(s.field, max(min(s.chosen[s.field]+step, n-1), 0))
	}
}

func (s *picker) choose(field, index int) {
	if field == fieldLevel && index != s.chosen[field] {
		s.chosen[fieldDepth] = 0
	}
	if field == fieldDiver && index != s.chosen[field] {
		s.chosen[fieldKit] = 0
	}
	s.field, s.chosen[field] = field, index
}

func (s *picker) Update(msg tea.Msg) {
	if click, ok := msg.(screen.ClickMsg); ok {
		s.click(click.Tag)
	}
	switch screen.Pressed(msg) {
	case keys.Confirm:
		s.ctx.Apply(command.Command{Do: command.Dive, ID: s.level().ID, Diver: s.diver().ID, Kit: s.kit().ID, Floor: s.floor(), Text: strings.TrimSpace(s.seed.Text())})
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
	case kindDiver:
		s.choose(fieldDiver, tag.N)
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
	if d := s.diver(); d.Passive != "" {
		k.Terms = slices.Concat([]view.Term{{Name: d.Name, Text: d.Passive}}, k.Terms)
	}
	if s.field == fieldSeed {
		k.Context, k.Line = keys.InTyping, slices.Delete(k.Line, 2, 3)
	}
	return k
}
