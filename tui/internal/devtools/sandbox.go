package devtools

import (
	"fmt"
	"math/rand/v2"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// sandbox is the screen that sets a battle up.
type sandbox struct {
	screen.Cover
	ctx *screen.Context
	// content is the last that was good; loadErr, why there is no newer.
	content *def.Content
	loadErr error
	trial   game.Trial
	// previewed is the trial as the row under the cursor would leave it, and shown its first turn.
	previewed game.Trial
	shown     view.View

	menu screen.Menu
	// details draws, for each row of the menu, what it is set to.
	details []func(canvas.Canvas)
	// editor stands in the menu's place while a row is being changed.
	editor editor
}

// editor changes one row of the set-up.
type editor interface {
	update(msg tea.Msg)
	keys() screen.Keys
	draw(list, preview canvas.Canvas)
}

// pollMsg asks a sandbox to look for newer content.
type pollMsg struct{ of *sandbox }

// NewSandbox returns the overlay that sets up a battle to try things out in.
// It opens as the last one was set up.
func NewSandbox(ctx *screen.Context) screen.Screen {
	s := &sandbox{ctx: ctx, trial: ctx.Host.Trial()}
	s.poll()
	return s
}

func (s *sandbox) poll() {
	if s.ctx.Dev {
		s.ctx.After(ReloadEvery, pollMsg{s})
	}
	c, err := s.ctx.Host.Content()
	if s.loadErr = err; err != nil || c == s.content {
		return
	}
	t := repaired(c, s.trial)
	if _, s.loadErr = firstTurn(c, t); s.loadErr == nil {
		s.content, s.editor = c, nil
		s.set(t)
	}
}

// set makes a trial the one to be played, unless the rules refuse it.
func (s *sandbox) set(t game.Trial) {
	if s.preview(t) {
		s.trial = t
		s.list()
	}
}

// preview previews a trial, or says why it cannot be played.
func (s *sandbox) preview(t game.Trial) bool {
	v, err := firstTurn(s.content, t)
	if s.ctx.Failed(err) {
		return false
	}
	s.previewed, s.shown = t, v
	return true
}

func (s *sandbox) list() {
	th, c, t := s.ctx.Theme, s.content, s.trial
	s.menu, s.details = screen.Menu{Menu: widget.Menu{Cursor: s.menu.Cursor}}, nil
	add := func(label, value string, do func(), detail func(canvas.Canvas)) *widget.Item {
		item := s.menu.Add(label, "", do)
		item.Style, item.Detail, s.details = th.Dim, th.Bright.Span(value), append(s.details, detail)
		return item
	}
	add("Start the fight", "", s.start, s.drawSummary).Style = th.Good
	add("Fight", c.Encounters[t.Encounter].Name, s.pickEncounter, s.drawEncounter)
	add("Level", c.Levels[t.Level].Name, s.pickLevel, s.drawLevel)
	add("Kit", c.Kits[t.Kit].Name, s.pickKit, s.drawKit)
	add("Deck", present.Count(len(t.Deck), "card"), s.editDeck, s.drawDeck)
	for i, design := range t.Designs {
		add(fmt.Sprintf("Tower %d", i+1), c.Parts[design[def.Muzzle]].Name, func() { s.pickPart(i, def.Muzzle) },
			func(c canvas.Canvas) { s.drawDesign(c, i) })
	}
	if next := len(t.Designs); next < maxDesigns {
		add("Add a tower", "", func() { s.pickPart(next, def.Muzzle) }, note("Tower", "Choose a Muzzle, a Bearing and a Base. Its card joins the deck."))
	}
	add("Seed", t.Seed, s.reseed, note("Seed", "The same seed deals the same cards, so that one change can be tried at a time. Choose this row for another."))
	s.menu.Cursor = min(s.menu.Cursor, len(s.menu.Items)-1)
}

func (s *sandbox) reseed() {
	t := s.trial
	t.Seed = game.SeedFrom(rand.Uint64())
	s.set(t)
}

func (s *sandbox) start() {
	playing, err := s.ctx.Host.Playing(), s.ctx.Host.Sandbox(s.trial)
	if err == nil || playing {
		s.ctx.Restart()
	}
	s.ctx.Failed(err)
}

// edit opens an editor, or with nil goes back to the menu.
func (s *sandbox) edit(e editor) {
	if s.editor = e; e == nil {
		s.preview(s.trial)
	} else {
		e.update(nil)
	}
}

// HandlesBack implements [screen.BackHandler].
func (*sandbox) HandlesBack() {}

func (s *sandbox) Update(msg tea.Msg) {
	switch action := screen.Pressed(msg); {
	case msg == pollMsg{s}:
		s.poll()
	case action == keys.Back && s.editor != nil:
		s.edit(nil)
	case action == keys.Back:
		s.ctx.Pop()
	case s.editor != nil:
		s.editor.update(msg)
	case s.content == nil:
	case action == keys.Next:
		s.start()
	default:
		s.menu.Handle(msg)
	}
}

func (s *sandbox) Keys() screen.Keys {
	if s.editor != nil {
		return s.editor.keys()
	}
	k := screen.Keys{
		Context: keys.InMenu,
		Line:    []keys.Entry{keys.UpDown("choose"), keys.Confirm.As("change"), keys.Next.As("start"), keys.Back.Entry()},
		About: "One battle, with any deck and towers. Nothing is banked, counted or saved. The pause menu and the result " +
			"lead back here, with everything as you left it. With --dev, saving a mod's file reloads it.",
	}
	if s.menu.Cursor == 0 {
		k.Line = []keys.Entry{keys.UpDown("choose"), keys.Confirm.As("start"), keys.Back.Entry()}
	}
	return k
}

// DrawFoot keeps a mod's mistake in sight.
func (s *sandbox) DrawFoot(c canvas.Canvas) {
	if s.loadErr != nil && s.content != nil {
		c.Line(0, canvas.Left, ReloadError(c.Theme(), s.loadErr)...)
	}
}

// The columns of the smallest board and of the large one, and the rows of the large.
const smallField, largeField, largeFieldRows = 54, 93, 20

// detailRows is the least room for the panel under the board.
const detailRows = 10

func (s *sandbox) Draw(c canvas.Canvas) {
	if s.content == nil {
		drawProblems(widget.Panel(c.Centered(100, 30), "The Sandbox Cannot Open", false), s.loadErr)
		return
	}
	const leastList, mostList = 26, 34
	field, rows := smallField, 26
	if c.W() >= largeField+leastList && c.H() >= largeFieldRows+detailRows {
		field, rows = largeField, 34
	}
	list, preview := c.Centered(field+mostList, rows).SplitX(-field)
	if s.editor != nil {
		s.editor.draw(list, preview)
		return
	}
	in := list.Box(canvas.Heavy, c.Theme().Accent, c.Theme().Bright.Span("Sandbox"))
	rest, words := in.Inset(0, 1).SplitY(-3)
	s.menu.Draw(rest)
	words.Inset(1, 0).Paragraph(1, canvas.Center, c.Theme().Dim.Span("Nothing is at stake, and nothing is saved."))
	s.details[s.menu.Cursor](s.drawBoard(preview))
}

// drawBoard draws the first turn at the top of c, and returns the rest.
func (s *sandbox) drawBoard(c canvas.Canvas) canvas.Canvas {
	room, _ := c.SplitY(-detailRows)
	field, rest := c.SplitY(board.DrawField(room, &s.shown))
	field.Zone(canvas.Tag{}, "")
	return rest
}
