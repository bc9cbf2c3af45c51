package menu

import (
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/page"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/review"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/watch"
	"lodefall/tui/theme"
)

// The history is read in batches, each doubling what there is, when the
// cursor comes within lookAhead of the end.
const firstBatch, lookAhead = 200, 50

type history struct {
	screen.Cover
	ctx  *screen.Context
	runs []view.Record
	// more is set if there may be older runs than these.
	more bool
	list page.Browser
}

// NewHistory returns the page of past runs.
func NewHistory(ctx *screen.Context) screen.Screen {
	s := &history{ctx: ctx}
	s.read(firstBatch)
	return s
}

func (s *history) read(most int) {
	runs, err := s.ctx.Host.History(most)
	if err != nil {
		s.ctx.Warn("Some runs are not shown: " + err.Error())
	}
	s.runs, s.more = runs, len(runs) == most
	s.list.SetCount(len(runs))
}

func (s *history) buttons() []page.Button {
	if len(s.runs) == 0 {
		return nil
	}
	return runButtons(s.ctx, s.runs[s.list.Cursor])
}

func (s *history) Update(msg tea.Msg) {
	if s.list.Update(msg, s.buttons()); s.more && s.list.Cursor+lookAhead >= len(s.runs) {
		s.read(2 * len(s.runs))
	}
}

func (s *history) Keys() screen.Keys {
	k := s.list.Keys(s.buttons(), "Every run that has ended, in any slot, the latest first. The latest runs and each level's best can be watched. "+
		"The same seed on the same level gives the same floors.", keys.PageDown.As("older"))
	if len(s.runs) > 0 { // the page cuts a long one short
		k.Terms = []view.Term{{Name: "This run's seed", Text: s.runs[s.list.Cursor].Seed}}
	}
	return k
}

// outcome says what a run came to: what killed the diver, or what was carried out.
func outcome(th *theme.Theme, run view.Record) []theme.Span {
	switch {
	case run.Error != "":
		return []theme.Span{th.Warning.Span("An error in the game")}
	case run.Ending == def.Died:
		return []theme.Span{th.Text.Span(present.Capitalize(run.Cause))}
	case run.Mode != view.ModeFirstClear:
		return []theme.Span{th.Dim.Span(present.ModeName(run.Mode) + ", scored "), th.Text.Span(present.Thousands(run.Score))}
	}
	return []theme.Span{render.Gold(th, run.Gold), th.Dim.Span(" banked")}
}

func (s *history) Draw(c canvas.Canvas) {
	th := c.Theme()
	head := page.Header{Title: "History", Colours: th.Deep}
	if len(s.runs) == 0 {
		page.Empty(page.Frame(c, s.ctx.Biome(), head), art.Descent, "No runs yet", "Each run is written down here when it ends, with its seed and its recording.")
		return
	}
	count := fmt.Sprintf("%s of %s", present.Thousands(s.list.Cursor+1), present.Thousands(len(s.runs)))
	if s.more {
		count += "+"
	}
	head.Aside = render.Prose(th, count)
	body := page.Frame(c, s.ctx.Biome(), head)
	rows := 7
	if page.Large(body) && body.W() >= art.PictureWidth+66 {
		rows = art.PictureHeight + 2
	}
	above, below := body.SplitY(-rows)
	titles, list := above.Box(canvas.Rounded, th.Frame).SplitY(1)
	s.list.Draw(list, 1, func(row canvas.Canvas, i int) { s.drawRow(row, s.runs[i], list.W()) })
	cells := columns(titles.Sub(canvas.At(2, 0, list.W(), 1)), list.W())
	for i, title := range [...]string{"Ending", "Level", "Floor", "Cause, or haul"} {
		cells[i].Text(0, 0, title, th.Dim.With(theme.Underline))
	}
	s.drawRun(below, s.runs[s.list.Cursor])
}

// columns cuts a row of a list that is width wide, the same with a scrollbar or without.
func columns(row canvas.Canvas, width int) []canvas.Canvas {
	row, _ = row.SplitX(width - 4)
	return page.SplitColumns(row, 12, width/7+1, 14, 0, 13)
}

func (s *history) drawRow(row canvas.Canvas, run view.Record, width int) {
	const trackWidth = 10
	th, cells := row.Theme(), columns(row, width)
	mark := render.Span(th, present.Ending(run.Ending))
	cells[0].Spans(0, 0, mark)
	cells[1].Line(0, canvas.Left, th.Text.Span(run.Level))
	cells[2].Text(0, 0, fmt.Sprintf("%2d", run.Floor), th.Bright)
	for floor := 1; floor <= trackWidth; floor++ {
		if floor >= run.Start && floor <= run.Floor {
			cells[2].Set(2+floor, 0, '▰', mark.Style)
		} else {
			cells[2].Set(2+floor, 0, '·', th.Frame)
		}
	}
	cells[3].Line(0, canvas.Left, outcome(th, run)...)
	cells[4].Line(0, canvas.Right, th.Dim.Span(present.Ago(s.ctx.Host.Now(), time.Unix(run.When, 0))))
}

func (s *history) drawRun(c canvas.Canvas, run view.Record) {
	th := c.Theme()
	in, gap := page.Panel(c, render.Span(th, present.Ending(run.Ending)).Style), 0
	if in.H() >= art.PictureHeight {
		var picture canvas.Canvas
		picture, in = in.SplitX(art.PictureWidth + 2)
		art.Draw(picture, [...]art.Picture{def.Cleared: art.Victory, def.Extracted: art.Extracted, def.Died: art.Death}[run.Ending])
		gap = 1
	}
	in.Line(0, canvas.Left, render.Text(th, present.RunTitle(run))...)
	who, kind := fmt.Sprintf("#%d, %s", run.Run.Number, run.Slot), present.ModeName(run.Mode)
	if day := run.Day(); day != "" {
		who = day
	}
	if run.Assisted {
		kind += ", console"
	} else if run.Hinted {
		kind += ", hints"
	}
	cells := page.SplitColumns(in.Sub(canvas.At(0, 1+gap, in.W(), 3)), 0, 1, 0, 1, in.W()/5+2)
	render.DrawRows(cells[0], 0, render.NewRow("Run", th.Text.Span(who)), render.NewRow("Mode", th.Text.Span(kind)), render.NewRow("As", th.Tower.Span(present.Outfit(run.Diver, run.Kit))))
	render.DrawRows(cells[2], 0,
		render.NewRow("Seed", th.Accent.Span(run.Seed)),
		render.NewRow("From floor", th.Text.Span(fmt.Sprint(run.Start))),
		render.NewRow("Turns", th.Text.Span(present.Thousands(run.Turns))))
	render.DrawRows(cells[4], 0,
		render.NewRow("Banked", render.Gold(th, run.Gold)),
		render.NewRow("Coin", th.Coin.Span(theme.GlyphCoin+" "+present.Thousands(run.Coin))))
	s.list.DrawButtons(in.Row(in.H()-1-gap), s.buttons())
}

// runButtons returns what can be done with a past run.
func runButtons(ctx *screen.Context, run view.Record) []page.Button {
	buttons := []page.Button{
		{Label: "Watch", Hint: "Play the recording of this run.", Do: func() { watchRun(ctx, run.Run) }},
		{Label: "Dive this seed", Hint: "Start a new run on the same floors.", Do: func() { diveAgain(ctx, run) }},
	}
	if run.Mode == view.ModeDaily && run.Seed == host.SecretSeed {
		buttons = buttons[:1]
	}
	return append(buttons, page.Button{Label: "Review", Hint: "See the turns that cost most.", Key: keys.Hint, Do: func() { review.Open(ctx, run.Run) }})
}

func watchRun(ctx *screen.Context, id view.RunID) {
	switch rec, err := ctx.Host.Recording(id); {
	case err != nil:
		ctx.Warn(err.Error())
	case len(rec.Frames) == 0:
		ctx.Warn("The recording of that run is empty.")
	default:
		ctx.Push(watch.New(ctx, rec))
	}
}

// diveAgain opens the camp's picker on a past run's seed.
func diveAgain(ctx *screen.Context, run view.Record) {
	if !ctx.Host.Playing() && ctx.Failed(openAtCamp(ctx.Host, run.Slot)) {
		return
	}
	ctx.RepeatRun = &run
	ctx.Restart()
}

// openAtCamp opens a slot that is between runs: the named one, or else the
// last played, or else a new one. No run in progress is disturbed.
func openAtCamp(h *host.Host, name string) error {
	slots, err := h.Slots()
	if err != nil {
		return err
	}
	slots = slices.DeleteFunc(slots, func(s host.Slot) bool { return s.Err != nil || s.Over || s.Diving })
	if len(slots) == 0 {
		return h.Create(h.FreeName(), false)
	}
	return h.Open(slots[max(slices.IndexFunc(slots, func(s host.Slot) bool { return s.Name == name }), 0)].Name)
}
