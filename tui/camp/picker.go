package camp

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/art"
	"lodefall/tui/canvas"
	"lodefall/tui/face"
	"lodefall/tui/keys"
	"lodefall/tui/screen"
	"lodefall/tui/theme"
	"lodefall/tui/widget"
)

// The picker's fields, from the top.
const (
	fieldLevel = iota
	fieldKit
	fieldDepth
	fieldSeed
	fieldCount
)

// The zones: a field, with in M the step that a click turns it by, and a floor.
const (
	kindField = canvas.KindCustom + iota
	kindFloor
)

// picker chooses the level, kit, drop depth and seed of a run.
type picker struct {
	ctx   *screen.Context
	field int
	// chosen holds an index for each field but the seed.
	chosen [fieldSeed]int
	seed   screen.Field
}

func newPicker(ctx *screen.Context) *picker {
	s := &picker{ctx: ctx, seed: screen.NewField("random", 40)}
	s.chosen[fieldLevel] = furthest(ctx.View.Camp.Levels)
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

// options returns how many values a field has. The levels end with the first
// that is still locked, to show what comes next.
func (s *picker) options(field int) int {
	camp := s.ctx.View.Camp
	switch field {
	case fieldLevel:
		open := len(camp.Levels)
		for open > 1 && !camp.Levels[open-2].Reachable {
			open--
		}
		return open
	case fieldKit:
		return len(camp.Kits)
	default:
		return max(len(s.level().Starts), 1)
	}
}

func (s *picker) turn(step int) {
	if s.field == fieldSeed || step == 0 {
		return
	}
	n := s.options(s.field)
	s.chosen[s.field] = (s.chosen[s.field] + step + n) % n
	if s.field == fieldLevel {
		s.chosen[fieldDepth] = 0
	}
}

func (s *picker) Update(msg tea.Msg) tea.Cmd {
	if click, ok := msg.(screen.ClickMsg); ok {
		s.click(click.Tag)
	}
	switch screen.Pressed(msg) {
	case keys.Back:
		s.ctx.Pop()
	case keys.Confirm:
		s.ctx.Apply(command.Command{Do: command.Dive, ID: s.level().ID, Kit: s.kit().ID, Floor: s.floor(), Text: s.seed.Text()})
	case keys.Up, keys.Previous:
		s.field = (s.field + fieldCount - 1) % fieldCount
	case keys.Down, keys.Next:
		s.field = (s.field + 1) % fieldCount
	case keys.Left:
		s.turn(-1)
	case keys.Right:
		s.turn(1)
	default:
		if s.field == fieldSeed {
			s.seed.Update(msg)
		}
	}
	return nil
}

func (s *picker) click(tag canvas.Tag) {
	if tag.Kind == kindField {
		s.field = tag.N
		s.turn(tag.M)
	} else if start := slices.Index(s.level().Starts, tag.N+1); tag.Kind == kindFloor && start >= 0 {
		s.field, s.chosen[fieldDepth] = fieldDepth, start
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

func (s *picker) Draw(c canvas.Canvas) {
	th, level := c.Theme(), s.level()
	width := min(c.W()-6, 88)
	c.Clear(theme.Style{})
	biome := s.ctx.BiomeAt(level.Palette, float64(s.floor()-1)/float64(len(level.Floors)))
	art.Shaft(c, biome, float64(s.floor()*8), width)
	in := c.Centered(width, 28)
	roomy := min(max(in.H()-22, 0)/5, 1)
	if roomy > 0 {
		art.Headline(in, 0, "Dive", th.Lode)
		_, in = in.SplitY(art.HeadlineHeight + 1)
	}
	for field, height := range [...]int{6 + roomy, 7 + roomy, 6} {
		var panel canvas.Canvas
		panel, in = in.SplitY(height)
		s.drawField(panel, field, biome)
	}
	seed, buttons := in.Sub(canvas.At(0, 0, width, 3)).SplitX(-26)
	seed.Zone(canvas.Tag{Kind: kindField, N: fieldSeed}, "Type a seed to play the same floors again, or to share them.")
	s.seed.Draw(widget.Panel(seed, "Seed", s.field == fieldSeed), s.field == fieldSeed)
	widget.Buttons(buttons, 1, widget.Button{Label: "Dive", Focused: true, Tag: keys.Confirm.Tag()}, widget.Button{Label: "Back", Tag: keys.Back.Tag()})
}

// drawField draws a field's panel: its value between two arrows, and what that means.
func (s *picker) drawField(c canvas.Canvas, field int, biome theme.Biome) {
	th, n := c.Theme(), s.options(field)
	c.Zone(canvas.Tag{Kind: kindField, N: field}, "")
	in := widget.Panel(c, [...]string{"Level", "Kit", "Drop depth"}[field], s.field == field)
	_, body := in.SplitY(1)
	var value, aside []theme.Span
	switch field {
	case fieldLevel:
		value, aside = []theme.Span{biome.Accent.Bold().Span(s.level().Name)}, standing(th, s.level())
		levelSheet(th, s.level()).Draw(body)
	case fieldKit:
		value = []theme.Span{th.Tower.Bold().Span(s.kit().Name)}
		if s.kit().Needs != "" {
			aside = []theme.Span{th.Warning.Span("Locked")}
		}
		kitSheet(th, s.kit()).Draw(body)
	default:
		value, aside = []theme.Span{th.Bright.Span("Floor " + strconv.Itoa(s.floor()))}, s.drawDepth(body)
	}
	arrow := th.Key
	if n == 1 {
		arrow = th.Frame
	} else {
		c.Caption(0, canvas.Right, th.Dim.Span(fmt.Sprintf("%d of %d", s.chosen[field]+1, n)))
	}
	x := in.Spans(in.Text(0, 0, "◂ ", arrow), 0, value...)
	in.Text(x, 0, " ▸", arrow)
	in.Sub(canvas.At(0, 0, 2, 1)).Zone(canvas.Tag{Kind: kindField, N: field, M: -1}, "")
	in.Sub(canvas.At(2, 0, x, 1)).Zone(canvas.Tag{Kind: kindField, N: field, M: 1}, "")
	_, right := in.SplitX(x + 4)
	right.Line(0, canvas.Right, aside...)
}

// drawDepth draws the level's floors and the trade-off, and returns words for the checkpoint.
func (s *picker) drawDepth(c canvas.Canvas) []theme.Span {
	th, level := c.Theme(), s.level()
	floors := make([]view.Floor, len(level.Floors))
	for i, floor := range level.Floors {
		floors[i].Type = floor
		if i+1 == s.floor() {
			floors[i].State = view.FloorCurrent
		} else if slices.Contains(level.Starts, i+1) {
			floors[i].State = view.FloorRevealed
		}
	}
	strip, line := c.SplitY(2)
	face.DrawStrip(strip, floors, len(floors), kindFloor)
	words := "From the top: the longest way, and the largest Depth Bonus."
	if s.floor() > 1 {
		words = "A short cut: cards and parts to start with, but less Gold and Bonus."
	}
	line.Line(0, canvas.Center, th.Dim.Span(words))
	if level.Checkpoint <= 1 {
		return []theme.Span{th.Dim.Span("Take a lift from a deeper floor to start there")}
	}
	return face.Prose(th, "Checkpoint: floor "+strconv.Itoa(level.Checkpoint))
}

func standing(th *theme.Theme, level view.Level) []theme.Span {
	spans := []theme.Span{th.Good.Span("First Clear"), th.Dim.Span(" · pays "), th.Gold.Span(face.Times(level.Pay))}
	if !level.Reachable {
		spans = []theme.Span{th.Warning.Span("Locked"), th.Dim.Span(" · clear the level before it")}
	} else if level.Cleared {
		spans = []theme.Span{th.Accent.Span("Replay"), th.Dim.Span(" · banks nothing")}
	}
	if level.BestTime > 0 {
		spans = append(spans, th.Dim.Span(" · best "), th.Text.Span(face.Count(level.BestTime, "turn")))
	}
	return spans
}

func levelSheet(th *theme.Theme, level view.Level) face.Sheet {
	sheet := face.Sheet{{th.Text.Span(level.Text)}}
	if len(level.Pressures) == 0 {
		return append(sheet, []theme.Span{th.Dim.Span("Pressure "), th.Text.Span("none")})
	}
	rules := make([]string, len(level.Pressures))
	for i, pressure := range level.Pressures {
		rules[i] = pressure.Text
	}
	return append(sheet, append([]theme.Span{th.Danger.Span("Pressure ")}, face.Prose(th, strings.Join(rules, " "))...))
}

func kitSheet(th *theme.Theme, kit view.Kit) face.Sheet {
	var towers, cards []string
	for _, design := range kit.Designs {
		towers = append(towers, fmt.Sprintf("%s (%d damage, %d Coin)", design.Name, design.Damage, design.Cost))
	}
	copies := map[string]int{}
	for _, card := range kit.Deck {
		if copies[card.Name]++; copies[card.Name] == 1 {
			cards = append(cards, card.Name)
		}
	}
	for i, name := range cards {
		cards[i] = face.Ranked(view.Term{Name: name, Rank: copies[name]})
	}
	lead := th.Text.Span(kit.Text)
	if kit.Needs != "" {
		lead = th.Warning.Span("To earn it: " + kit.Needs)
	}
	return face.Sheet{
		{lead},
		append([]theme.Span{th.Dim.Span("Towers ")}, face.Prose(th, strings.Join(towers, ", "))...),
		append([]theme.Span{th.Dim.Span("Deck   ")}, face.Prose(th, strings.Join(cards, ", "))...),
	}
}
