// Package aim is the cursor that chooses among like moves: a card's targets, a
// tower's sites, the ends of a dash. The battle screen and its hand share one.
package aim

import (
	"cmp"
	"errors"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
)

// Cursor is on one of its options. The zero Cursor aims nothing.
type Cursor struct {
	// Base is the command without its target.
	Base    command.Command
	Options []Option

	ctx    *screen.Context
	chosen int
	// steered is set once the player has moved off the first option.
	steered bool
}

// Option is a legal move. After is its preview, which a hand that is alone lacks.
type Option struct {
	Move  command.Command
	At    def.Pos
	After *view.Battle
	// Behind is true of a site from which a tower would hit an enemy in the back this turn.
	Behind bool
	score  int
}

// New previews every move once, so that steering costs nothing. The cursor starts
// on the best outcome, but on the nearest tile for a tower, or where there are no previews.
func New(ctx *screen.Context, base command.Command, moves []command.Command) Cursor {
	c, b := Cursor{Base: base, ctx: ctx}, ctx.View.Battle
	for _, move := range moves {
		after, err := ctx.Preview(move)
		o := Option{Move: move, At: move.At, After: after.Battle, score: after.Battle.Score()}
		switch {
		case errors.Is(err, errors.ErrUnsupported) || err == nil && move.Do == command.Build:
			o.score, o.Behind = -b.Units[0].At.Distance(o.At), critsFrom(o.After, o.At)
		case err != nil:
			continue
		case move.Do == command.Dash && o.After != nil:
			o.At = o.After.Units[0].At
		}
		c.Options = append(c.Options, o)
	}
	slices.SortStableFunc(c.Options, func(a, b Option) int { return cmp.Compare(b.score, a.score) })
	if len(c.Options) > 0 { // Next leads from the nearest site to those that are marked
		slices.SortStableFunc(c.Options[1:], func(a, b Option) int { return rank(b) - rank(a) })
	}
	// A large unit is one target, however many of its tiles are in reach.
	for i := len(c.Options) - 1; i > 0; i-- {
		if u := b.UnitAt(c.Options[i].At); u != nil && u.Size > 1 && c.find(c.Options[i].At) < i {
			c.Options = slices.Delete(c.Options, i, i+1)
		}
	}
	return c
}

func rank(o Option) int {
	if o.Behind {
		return 1
	}
	return 0
}

// critsFrom reports whether the tower on a tile would score a crit when the turn ends.
func critsFrom(b *view.Battle, at def.Pos) bool {
	if b == nil || b.Forecast == nil || b.UnitAt(at) == nil {
		return false
	}
	tower := b.UnitAt(at).ID
	return slices.ContainsFunc(b.Forecast.Events, func(e event.Event) bool { return e.Crit && e.By == tower })
}

// Chosen returns the option under the cursor, or nil if there are none.
func (c *Cursor) Chosen() *Option {
	if len(c.Options) == 0 {
		return nil
	}
	return &c.Options[c.chosen]
}

// Obvious reports whether there is nothing to decide about a card in the game: it has one way to be played,
// which does something and wakes nothing, and which either has a target or can be undone.
func (c *Cursor) Obvious() bool {
	if len(c.Options) != 1 || c.ctx.Host == nil {
		return false
	}
	o := c.Chosen()
	if o.After == nil || wakes(c.ctx.View.Battle, o.After) || c.ctx.Host.Fork().Futile(o.Move) {
		return false
	}
	return c.Targeted() || !c.ctx.Host.Final(o.Move)
}

func wakes(before, after *view.Battle) bool {
	return slices.ContainsFunc(before.Units, func(was view.Unit) bool {
		is := after.Unit(was.ID)
		return was.Asleep && is != nil && !is.Asleep
	})
}

// Targeted reports whether the options stand on tiles.
func (c *Cursor) Targeted() bool {
	return len(c.Options) > 0 && (c.Base.Do != command.Play || c.card().Target != def.TargetNone)
}

func (c *Cursor) card() *view.Card { return &c.ctx.View.Battle.Hand[c.Base.Index] }

// Refusal returns why the game would not take a move.
func Refusal(ctx *screen.Context, move command.Command) string {
	switch _, err := ctx.Preview(move); {
	case errors.Is(err, errors.ErrUnsupported):
		return "That cannot be played now"
	case err != nil:
		return err.Error()
	}
	return ""
}

// Describe says what the chosen option would do, or why there is none.
func (c *Cursor) Describe() {
	o, playing := c.Chosen(), c.Base.Do == command.Play
	switch {
	case o == nil && playing && c.card().Refusal != "":
		c.ctx.Warn(c.card().Refusal)
	case o == nil:
		c.ctx.Warn(Refusal(c.ctx, c.Base))
	case c.ctx.Host != nil:
		told := changes(c.ctx.Theme, c.ctx.View.Battle, o.After)
		switch c.ctx.Say(told...); {
		case len(told) > 0 || !c.ctx.Host.Fork().Futile(o.Move):
		case c.card().Signature != "":
			c.ctx.Warn("It would do nothing now. This card goes with your " + c.card().Signature + " towers.")
		default:
			c.ctx.Warn("It would do nothing now.")
		}
	}
}

// Steers reports whether an action moves the cursor.
func (c *Cursor) Steers(action keys.Action) bool {
	_, arrow := Direction(action)
	return action == keys.Next || action == keys.Previous || arrow && c.Targeted()
}

// Steer moves the cursor, if the action is one that does, and tells of the option that it is on.
func (c *Cursor) Steer(action keys.Action) {
	n := max(len(c.Options), 1)
	switch dir, arrow := Direction(action); {
	case action == keys.Next:
		c.chosen = (c.chosen + 1) % n
	case action == keys.Previous:
		c.chosen = (c.chosen + n - 1) % n
	case arrow && c.Targeted():
		c.chosen = c.toward(dir)
	}
	c.steered = c.steered || c.Steers(action)
	c.Describe()
}

// Point moves the cursor to a tile's zone, and reports whether there is an option on it.
func (c *Cursor) Point(tag canvas.Tag) bool {
	at, isTile := Tile(tag)
	if !isTile || !c.Targeted() || c.find(at) < 0 {
		return false
	}
	c.chosen, c.steered = c.find(at), true
	c.Describe()
	return true
}

// Show puts the cursor on a move.
func (c *Cursor) Show(move command.Command) {
	if c.chosen = slices.IndexFunc(c.Options, func(o Option) bool { return o.Move == move }); c.chosen < 0 {
		c.chosen = max(c.find(move.At), 0)
	}
}

// find returns the first option on a tile, or on the unit that covers it, or -1.
func (c *Cursor) find(at def.Pos) int {
	u := c.ctx.View.Battle.UnitAt(at)
	return slices.IndexFunc(c.Options, func(o Option) bool { return o.At == at || u != nil && u.Covers(o.At) })
}

// toward returns the option that an arrow leads to: the nearest that way or,
// for a dash, the longest. Only a dash that the player aimed is shortened by the opposite arrow.
func (c *Cursor) toward(dir def.Dir) int {
	now, diver := c.Chosen(), c.ctx.View.Battle.Units[0].At
	best, least := c.chosen, 0
	for i, o := range c.Options {
		cost := detour(now.At, o.At, dir)
		if c.Base.Do == command.Dash && (!c.steered || dir != now.Move.Dir.Opposite() || diver.Distance(now.At) == 1) {
			cost = 0
			if o.Move.Dir == dir {
				cost = def.MaxWidth - diver.Distance(o.At)
			}
		}
		if cost > 0 && (least == 0 || cost < least) {
			best, least = i, cost
		}
	}
	return best
}

// detour measures how far a tile lies in a direction, straying counting for
// more. It is zero if the tile does not lie that way.
func detour(from, to def.Pos, dir def.Dir) int {
	dx, dy := from.Delta(to)
	ux, uy := from.Delta(from.Step(dir))
	along := dx*ux + dy*uy
	if along <= 0 {
		return 0
	}
	return along + 3*(from.Distance(to)-along)
}

// Tile returns the tile that a zone's tag stands for.
func Tile(tag canvas.Tag) (at def.Pos, ok bool) {
	return def.Pos{X: int8(tag.N), Y: int8(tag.M)}, tag.Kind == canvas.KindTile
}

// Direction returns the way that an arrow key points.
func Direction(action keys.Action) (def.Dir, bool) {
	dx, dy, ok := action.Step()
	return def.Pos{}.Toward(def.Pos{X: int8(dx), Y: int8(dy)}), ok
}
