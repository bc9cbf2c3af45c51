// Package fight is the battle screen: it turns keys and clicks into commands,
// and hands package board a frame to draw. It knows no rule. What may be done
// comes from the game's legal commands, and what it would do from previews.
package fight

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hand"
	"lodefall/tui/internal/aim"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// mode is what keys and clicks mean just now: free play, aiming or looking.
type mode interface {
	key(action keys.Action)
	click(tag canvas.Tag)
	hover(tag canvas.Tag)
	// addTo adds the mode's cursor, cards and words to a frame.
	addTo(frame *board.Frame)
	help() []keys.Entry
}

// fight is one floor's screen.
type fight struct {
	ctx  *screen.Context
	mode mode
	// hand is cards, as a screen.
	cards *hand.Model
	hand  screen.Screen
	// cursor is what is being aimed. The hand shares it.
	cursor aim.Cursor
	choice widget.Choice
	tray   keptTray
	// nextPage is the first option of the page after the one that was drawn.
	nextPage int
	log      []event.Event
	// hintBot gives hints. It is kept, so that they follow one plan.
	hintBot *bot.Bot
	// acted is set by the first command on the floor.
	acted bool
	// exitAsked is set once the player has been asked to leave a floor that has nothing left.
	exitAsked bool
	// praised is set once the lesson before this one has been praised.
	praised bool
	// allPlans shows every enemy's way.
	allPlans bool
	// For the foot: the last frame's line of advice, its log and its size.
	tip  []theme.Span
	told []event.Event
	w, h int

	// The last playback, the view that it leads to, and how many of the log's events are its own.
	playback *board.Playback
	timer    screen.Timer
	after    view.View
	fresh    int
}

const logLength = 600 // events

// New returns the screen for the floor in ctx.View.
func New(ctx *screen.Context) screen.Screen {
	f := &fight{ctx: ctx, cards: hand.New(ctx.View), log: ctx.Host.FloorLog()}
	f.hand = screen.Embed(ctx, f.cards)
	f.hand.Update(&f.cursor)
	f.resetMode()
	if b := f.battle(); b.Boss() != nil && b.Turn == 1 && !b.CanUndo && ctx.Clock.On() {
		f.playback, f.after = board.Entrance(b, ctx.Access), ctx.View
		f.timer = ctx.Clock.Start(f.playback.Length())
	}
	return f
}

// resetMode goes back to free play.
func (f *fight) resetMode() { f.mode, f.cursor = &free{fight: f}, aim.Cursor{} }

func (f *fight) battle() *view.Battle { return f.ctx.View.Battle }

func (f *fight) diver() *view.Unit { return &f.battle().Units[0] }

// Update implements [screen.Screen].
func (f *fight) Update(msg tea.Msg) {
	if play, ok := msg.(screen.PlayMsg); ok {
		f.play(play)
		return
	}
	if f.choosing() {
		f.choose(msg)
		return
	}
	switch msg := msg.(type) {
	case screen.KeyMsg:
		if msg.Action == keys.Plans {
			f.allPlans = !f.allPlans
		} else {
			f.mode.key(msg.Action)
		}
	case screen.ClickMsg:
		if msg.Tag.Kind == board.KindLog {
			f.openLog()
		} else {
			f.mode.click(msg.Tag)
		}
	case screen.HoverMsg:
		f.mode.hover(msg.Tag)
	}
}

// play logs what a command did, and starts its playback.
func (f *fight) play(msg screen.PlayMsg) {
	f.log = append(f.log[max(len(f.log)-logLength, 0):], msg.Events...)
	f.fresh, f.playback = len(msg.Events), nil
	f.acted = f.acted || msg.Before.Screen == view.ScreenBattle
	f.hand.Update(msg)
	f.resetMode() // whatever was being aimed was previewed on a battle that is gone
	if slices.ContainsFunc(msg.Events, ringsBell) {
		f.ctx.RingBell()
	}
	if !f.ctx.Clock.On() || msg.Before.Battle == nil {
		return
	}
	f.playback, f.after = board.NewPlayback(msg.Before.Battle, msg.After.Battle, msg.Events, f.ctx.Access), msg.After
	f.timer = f.ctx.Clock.Start(f.playback.Length())
	if msg.After.Screen == view.ScreenBattle {
		f.ctx.Clock.Hold(f.playback.Settled())
	} else if msg.Before.Screen == view.ScreenBattle {
		f.ctx.Clock.Hold(f.playback.Length())
	}
}

// ringsBell reports whether an event is worth the bell.
func ringsBell(e event.Event) bool {
	return e.Kind == event.Woke || e.Kind == event.RivalTurned || e.Kind == event.Returned
}

// frame returns what is to be drawn.
func (f *fight) frame() board.Frame {
	frame := board.Frame{View: &f.ctx.View, Log: f.log, Tray: f.hand.Draw, AllPlans: f.allPlans, Footed: true}
	if f.playback != nil && f.timer.Running() {
		frame.Playback, frame.Elapsed = f.playback, f.timer.Elapsed()
		frame.Log = f.log[:len(f.log)-max(f.fresh-f.playback.Played(frame.Elapsed), 0)]
		if f.after.Battle != nil && f.ctx.Clock.Held() && frame.Elapsed >= f.playback.Settled() {
			frame.View, frame.Tray = &f.after, nil
		}
	}
	f.tip = nil
	f.mode.addTo(&frame)
	if lesson := f.ctx.View.Lesson; lesson != nil {
		frame.Message = lessonLine(f.ctx, lesson)
	}
	return frame
}

// Draw implements [screen.Screen].
func (f *fight) Draw(c canvas.Canvas) {
	frame := f.frame()
	board.Draw(c, frame)
	if f.w, f.h, f.told = c.W(), c.H(), frame.Log; f.choosing() {
		f.drawChoice(c)
	}
}

// DrawFoot implements [screen.Footer].
func (f *fight) DrawFoot(c canvas.Canvas) {
	if f.tip != nil {
		c.Line(0, canvas.Left, f.tip...)
	} else {
		board.DrawLatest(c, f.told, f.w, f.h)
	}
}

// teach sets the frame's tip, unless the player wants none.
func (f *fight) teach(text string) {
	if !f.ctx.Host.Settings().NoTips {
		f.tip = f.words(f.ctx.Theme.Text, text)
	}
}

// ShownBattle implements [screen.Animated].
func (f *fight) ShownBattle() *view.Battle {
	if f.playback != nil && f.ctx.Clock.Held() {
		return f.playback.At(f.timer.Elapsed())
	}
	return f.battle()
}

// Context implements [screen.Steady].
func (f *fight) Context() keys.Context { return keys.InBattle }

// Keys implements [screen.Screen].
func (f *fight) Keys() screen.Keys {
	k := screen.Keys{Context: f.Context(), About: about, Terms: legend}
	if f.choosing() {
		k.Line = []keys.Entry{keys.UpDown("choose"), keys.Confirm.As("take")}
	} else {
		k.Line = f.mode.help()
	}
	return k
}

// legal returns the legal commands of one kind.
func (f *fight) legal(do command.Do) []command.Command {
	return lists.Filter(f.ctx.Legal(), func(cmd command.Command) bool { return cmd.Do == do })
}

// allows reports whether a command that needs no more than its kind would be taken.
func allows(ctx *screen.Context, do command.Do) bool {
	return !ctx.Host.Check(command.Command{Do: do}).Refused()
}

func affordsTower(b *view.Battle) bool {
	return slices.ContainsFunc(b.Designs, func(d view.Design) bool { return d.Cost <= b.Coin })
}
