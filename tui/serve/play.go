package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"lodefall/tui"
	"lodefall/tui/serve/internal/lobby"
	"lodefall/tui/term"
)

// burst is how many seconds' worth of input may come at once.
const burst = 4

// play gives a terminal the game, and returns what to tell it once that is over and saved.
func (c *connection) play(ctx context.Context, t *terminal) ending {
	p, err := c.roster.join(c)
	if no, refused := errors.AsType[ending](err); refused {
		return c.refuse(no)
	}
	p.seat.Lock()
	defer c.roster.later(func() { c.release(p, c.id, false) }) // its game may have been written just as it was being kept
	defer p.seat.Unlock()
	defer c.roster.leave(c, p)
	if no, refused := errors.AsType[ending](c.sit(ctx, p)); refused {
		return c.refuse(no)
	}
	began := time.Now()
	c.log.Info("connected", "guest", c.id == "", "term", t.env["TERM"], "players", c.roster.count())

	if ctx.Err() == nil {
		c.run(ctx, t, p)
	}
	last, _ := errors.AsType[ending](context.Cause(ctx))
	switch err := c.save(p, last); {
	case c.id == "":
		last.words += " As a guest you keep nothing: connect with an SSH key, and your saves will wait for you."
	case err != nil && p.host != nil && last != errShutdown:
		c.log.Warn("kept unsaved", "error", err)
		last.words, last.status = last.words+" "+unsavedMessage+err.Error(), 1
	case err != nil:
		c.notSaved(c.log, err)
		last.words, last.status = last.words+" Your last moves could not be saved: "+err.Error(), 1
	default:
		last.words += " Your game is saved."
	}
	c.log.Info("left", "reason", last.reason, "seconds", int(time.Since(began).Seconds()))
	c.counts.left.Add(last.reason)
	return last
}

// sit opens the player's game, unless this server still has it.
func (c *connection) sit(ctx context.Context, p *player) error {
	defer c.catch()
	if ctx.Err() != nil { // it has been taken over in its turn
		return nil
	}
	if p.claim != nil && p.claim.Lost() {
		c.discard(p, c.id)
	}
	if p.host == nil {
		return c.open(p, c.id)
	}
	_ = c.share(p, c.id) // the name that they have will do
	return nil
}

const unsavedMessage = "Your last moves are not saved yet. The server holds them, and keeps trying for as long as it runs: "

// save leaves the game open for a connection that takes over, or until it can be written. A game that
// has panicked is not bookmarked, so that the player can get back to the title.
func (c *connection) save(p *player, last ending) error {
	if p.host == nil {
		return nil
	}
	p.bookmark = last != errQuit && last != errPanic
	switch err := p.host.Flush(); {
	case last != errPanic && c.roster.hasWaiter(p):
		return err
	case c.id != "" && p.host.Retrying():
		p.share.stop()
		return err
	}
	return p.close(p.bookmark)
}

// run shows the game until the connection has an ending.
func (c *connection) run(ctx context.Context, t *terminal, p *player) {
	defer c.catch()
	limits, in := c.config.Limits, newInputBuffer()
	defer in.close()
	idle := time.AfterFunc(limits.Idle, func() { c.end(errIdle(limits.Idle)) })
	c.spawn(func() {
		defer idle.Stop()
		if !in.fill(t, func() { idle.Reset(limits.Idle) }) {
			c.end(errFlood)
		}
		<-ctx.Done()
	})

	limiter := rate.NewLimiter(rate.Limit(limits.InputRate), burst*limits.InputRate)
	pace := func(ctx context.Context) {
		_ = limiter.Wait(ctx) // it fails only once ctx is done
		c.pacer.answer(time.Now())
	}
	show := c.showScreens
	if t.env["TERM"] == "dumb" {
		show = c.showLines
	}
	out := &output{to: t}
	defer out.unstick(ctx, c.grace/4, c.hangUp)()
	err := show(ctx, t, p, in, out, pace)
	if crash, ok := errors.AsType[*term.PanicError](err); ok {
		c.log.Error("panic", "error", fmt.Sprint(crash.Value), "stack", string(crash.Stack))
		c.end(errPanic)
	} else if err != nil || in.close() {
		c.end(errDropped)
	}
	c.end(errQuit)
}

// showScreens plays on the full screen, until the player quits or ctx is done.
func (c *connection) showScreens(ctx context.Context, t *terminal, p *player, in *inputBuffer, out io.Writer, pace func(context.Context)) error {
	own := clock{ctx.Done(), &c.pacer}
	lobbyConfig := lobby.Config{
		Player: c.id, Board: c.board, Recording: c.recording, Hub: &c.hub, Own: p.share.feed, Levels: c.content.Campaign.Levels, Session: ctx,
	}
	notice := c.notice(t, p)
	switch motd := c.motd(); {
	case motd == "":
	case p.host.Playing() || notice != "" && notice != welcome:
		c.bulletin.post(motd, bulletinLength)
	default:
		notice = motd
	}
	caps := term.Detect(t.environ())
	model, err := c.screens(tui.Config{Host: p.host, Animate: true, Caps: caps, Time: own, Pace: own.pace, Notice: notice})
	if err != nil {
		panic(err) // only making a host can fail
	}
	model = &servedModel{
		Model: model, lobby: lobbyConfig.Entry(), sharer: &p.share, bulletin: &c.bulletin, keys: &c.counts.keys,
		crowded: c.pacer.crowded, done: ctx.Done(),
	}
	_, err = term.RunRemote(ctx, model, term.Remote{
		In: in, Out: out, Size: t.size, Resizes: t.resizes, Erases: caps.Erases, Pace: pace, Busy: c.pacer.busy,
	})
	return err
}

const welcome = "Welcome. Your saves are kept on this server, under your SSH key."

// notice returns the line on the title.
func (c *connection) notice(t *terminal, p *player) string {
	switch window := c.config.Limits.Window; {
	case c.id == "":
		return "You are a guest: nothing is kept. Connect with an SSH key to keep your saves."
	case t.oversize:
		return fmt.Sprintf("This server draws in at most %d×%d of your window.", window.Width, window.Height)
	case p.host.Settings().Name == "":
		return welcome
	}
	return ""
}

func newScreens(config tui.Config) (tea.Model, error) { return tui.New(config) }
