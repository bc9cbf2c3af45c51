// Package fight is the battle screen: it turns keys and clicks into commands,
// and hands package board a scene to draw. It knows no rule. What may be done
// comes from the game's legal commands, and what it would do from previews.
package fight

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/hand"
	"lodefall/tui/internal/aim"
	"lodefall/tui/internal/board"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// mode is what keys and clicks mean just now: free play, aiming or looking.
type mode interface {
	key(action keys.Action)
	click(tag canvas.Tag)
	hover(tag canvas.Tag)
	// dress adds the mode's cursor, cards and words to a scene.
	dress(scene *board.Scene)
	help() []keys.Entry
}

// fight is one floor's screen.
type fight struct {
	ctx  *screen.Context
	mode mode
	hand screen.Screen
	// cursor is what is being aimed. The hand shares it.
	cursor aim.Cursor
	choice widget.Choice
	log    []event.Event
	// adviser gives hints. It is kept, so that they follow one plan.
	adviser *bot.Bot
	// acted is set by the first command on the floor.
	acted bool

	// The last playback: its reel, the view that it leads to, and how many of the log's events are its own.
	reel  *board.Reel
	timer screen.Timer
	after view.View
	fresh int
}

const (
	logLength = 600 // events
	particles = 12
)

// New returns the screen for the floor in ctx.View.
func New(ctx *screen.Context) screen.Screen {
	f := &fight{ctx: ctx, hand: screen.Embed(ctx, hand.New(ctx.View))}
	f.hand.Update(&f.cursor)
	f.rest()
	return f
}

// rest goes back to free play.
func (f *fight) rest() { f.mode, f.cursor = &free{fight: f}, aim.Cursor{} }

func (f *fight) battle() *view.Battle { return f.ctx.View.Battle }

func (f *fight) diver() *view.Unit { return &f.battle().Units[0] }

// Update implements [screen.Screen].
func (f *fight) Update(msg tea.Msg) tea.Cmd {
	if play, ok := msg.(screen.PlayMsg); ok {
		f.play(play)
		return nil
	}
	if f.choosing() {
		f.choose(msg)
		return nil
	}
	switch msg := msg.(type) {
	case screen.KeyMsg:
		f.mode.key(msg.Action)
	case screen.ClickMsg:
		if msg.Tag.Kind == board.KindLog {
			f.openLog()
		} else {
			f.mode.click(msg.Tag)
		}
	case screen.HoverMsg:
		f.mode.hover(msg.Tag)
	}
	return nil
}

// play logs what a command did, and starts its playback.
func (f *fight) play(msg screen.PlayMsg) {
	f.log = append(f.log[max(len(f.log)-logLength, 0):], msg.Events...)
	f.fresh, f.reel = len(msg.Events), nil
	f.acted = f.acted || msg.Before.Screen == view.ScreenBattle
	f.rest() // whatever was being aimed was previewed on a battle that is gone
	if slices.ContainsFunc(msg.Events, alarming) {
		f.ctx.Cue()
	}
	if !f.ctx.Clock.On() || msg.Before.Battle == nil {
		return
	}
	motion := board.Motion{SoftFlash: f.ctx.Access.SoftFlash, Particles: f.ctx.Access.Particles(particles)}
	f.reel, f.after = board.NewReel(msg.Before.Battle, msg.After.Battle, msg.Events, motion), msg.After
	f.timer = f.ctx.Clock.Start(f.reel.Length())
	if msg.After.Screen == view.ScreenBattle {
		f.ctx.Clock.Hold(f.reel.Settled())
	} else if msg.Before.Screen == view.ScreenBattle {
		f.ctx.Clock.Hold(f.reel.Length())
	}
}

// alarming reports whether an event is worth the bell.
func alarming(e event.Event) bool {
	return e.Kind == event.Woke || e.Kind == event.RivalTurned || e.Kind == event.Returned
}

// scene returns what is to be drawn.
func (f *fight) scene() board.Scene {
	scene := board.Scene{View: &f.ctx.View, Log: f.log}
	if f.reel != nil && f.timer.Running() {
		scene.Reel, scene.Elapsed = f.reel, f.timer.Elapsed()
		scene.Log = f.log[:len(f.log)-f.fresh+f.reel.Played(scene.Elapsed)]
		if f.after.Battle != nil && scene.Elapsed >= f.reel.Settled() {
			scene.View = &f.after
		}
	}
	f.mode.dress(&scene)
	if lesson := f.ctx.View.Lesson; lesson != nil {
		scene.Message = lessonLine(f.ctx, lesson)
	}
	return scene
}

// Draw implements [screen.Screen].
func (f *fight) Draw(c canvas.Canvas) {
	board.Draw(c, f.scene())
	if f.choosing() {
		f.drawChoice(c)
	}
}

// ShownBattle implements [screen.Animated].
func (f *fight) ShownBattle() *view.Battle {
	if f.reel != nil && f.ctx.Clock.Held() {
		return f.reel.At(f.timer.Elapsed())
	}
	return f.battle()
}

// Keys implements [screen.Screen].
func (f *fight) Keys() screen.Keys {
	k := screen.Keys{Context: keys.InBattle, About: about, Terms: legend}
	if f.choosing() {
		k.Line = []keys.Entry{keys.UpDown("choose"), keys.Confirm.As("take")}
	} else {
		k.Line = f.mode.help()
	}
	return k
}

// legal returns the legal commands of one kind.
func (f *fight) legal(do command.Do) []command.Command {
	var list []command.Command
	for _, cmd := range f.ctx.Legal() {
		if cmd.Do == do {
			list = append(list, cmd)
		}
	}
	return list
}
