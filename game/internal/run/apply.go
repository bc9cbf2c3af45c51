package run

import (
	"fmt"
	"runtime/debug"

	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

var (
	allowed = command.Refusal{}
	notNow  = command.Refusal{Reason: command.NotNow} //nolint:errname // refusals are told apart by reason, so it is no sentinel
)

func noSuch(what string) command.Refusal { return command.Refusal{Reason: command.NoSuch, What: what} }

func needs(what string, need, have int) command.Refusal {
	if need <= have {
		return allowed
	}
	return command.Refusal{Reason: command.NeedsMore, What: what, Need: need, Have: have}
}

// only allows one kind of command.
func only(do command.Do, cmd command.Command) command.Refusal {
	if cmd.Do != do {
		return notNow
	}
	return allowed
}

// oneOf allows choosing one of n things.
func oneOf(what string, n int, cmd command.Command) command.Refusal {
	if cmd.Do == command.Choose && (cmd.Index < 0 || cmd.Index >= n) {
		return noSuch(what)
	}
	return only(command.Choose, cmd)
}

var screens = [...]view.Screen{
	state.AtPath: view.ScreenPath, state.AtConfirm: view.ScreenPath,
	state.AtBoon: view.ScreenBoon, state.AtLanding: view.ScreenBoon, state.AtArrival: view.ScreenBoon,
	state.AtBattle: view.ScreenBattle, state.AtShop: view.ScreenShop,
	state.AtEvent: view.ScreenEvent, state.AtOutcome: view.ScreenEvent,
	state.AtExit: view.ScreenExit, state.AtAssembly: view.ScreenAssembly, state.AtEnd: view.ScreenResult,
}

// Screen returns what the run is waiting on.
func (r *Run) Screen() view.Screen {
	switch {
	case !r.asking():
		return screens[r.Stop]
	case r.Asks[0].Kind == state.AskCard:
		return view.ScreenReward
	case r.Asks[0].Kind == state.AskRelic:
		return view.ScreenRelic
	case r.Asks[0].Kind == state.AskBuild:
		return view.ScreenBuild
	case r.Asks[0].Kind == state.AskChoice:
		return view.ScreenEvent
	default:
		return view.ScreenPick
	}
}

// Check returns why Apply would refuse a command, or no refusal.
func (r *Run) Check(cmd command.Command) command.Refusal {
	switch {
	case r.Over():
		return command.Refusal{Reason: command.Ended, What: "The run"}
	case r.Hidden():
		return command.Refusal{Reason: command.Hidden}
	case cmd.Do == command.GiveUp:
		return allowed
	case r.asking():
		return r.checkAnswer(cmd)
	}
	switch r.Stop {
	case state.AtBattle:
		if cmd.Do == command.Undo {
			return r.checkUndo()
		}
		return r.battle.Check(cmd)
	case state.AtPath, state.AtConfirm:
		return r.checkPath(cmd)
	case state.AtBoon:
		return oneOf("boon", len(r.Choice), cmd)
	case state.AtShop:
		return r.checkTrade(cmd)
	case state.AtEvent:
		return r.checkOption(cmd)
	case state.AtOutcome:
		return only(command.Leave, cmd)
	case state.AtExit:
		return checkExit(cmd)
	default:
		return r.checkAssembly(cmd)
	}
}

// Apply plays a command. Its error is a [command.Refusal], and then nothing
// has changed. A fault of the game's own is no error: it ends the run, and Fault tells of it.
func (r *Run) Apply(cmd command.Command, log *event.Log) error {
	if refusal := r.Check(cmd); refusal.Refused() {
		return refusal
	}
	r.play(cmd, log)
	return nil
}

func (r *Run) play(cmd command.Command, log *event.Log) {
	defer r.rescue(log)
	if r.Screen() == view.ScreenBattle && cmd.Do != command.GiveUp {
		r.fight(cmd, log)
		return
	}
	r.cache = new(viewCache)
	switch {
	case cmd.Do == command.GiveUp:
		r.die("giving up", log)
	case cmd.Do == command.Redraw:
		r.redraw()
	case r.choosing():
		r.choose(cmd, log)
	case r.asking():
		r.answer(cmd, log)
	default:
		r.advance(cmd, log)
	}
	r.proceed(log)
}

// advance plays a command at a stop that has no board.
func (r *Run) advance(cmd command.Command, log *event.Log) {
	switch r.Stop {
	case state.AtPath, state.AtConfirm:
		r.travel(cmd, log)
	case state.AtBoon:
		r.takeBoon(r.Choice[cmd.Index], log)
	case state.AtShop:
		r.trade(cmd, log)
	case state.AtEvent:
		r.takeOption(&r.here.Event.Options[cmd.Index], log)
	case state.AtOutcome:
		r.complete(log)
	case state.AtExit:
		r.takeExit(cmd.Do, log)
	default:
		r.assemble(cmd, log)
	}
}

// must makes a fault of a refusal that Check has ruled out.
func must(refusal command.Refusal) {
	if refusal.Refused() {
		panic(refusal)
	}
}

// rescue turns a panic into the end of the run. It must be deferred.
func (r *Run) rescue(log *event.Log) {
	if fault := recover(); fault != nil {
		r.Abort(fmt.Sprint(fault), string(debug.Stack()), log)
	}
}

// Legal appends every command that Apply would take, but for giving up. There
// is always one, until the run or a fork's line is over.
func (r *Run) Legal(buf []command.Command) []command.Command {
	if r.Over() || r.Hidden() {
		return buf
	}
	try := func(cmd command.Command) {
		if !r.Check(cmd).Refused() {
			buf = append(buf, cmd)
		}
	}
	tryEach := func(do command.Do, n int) {
		for i := range n {
			try(command.Command{Do: do, Index: i})
		}
	}
	switch r.Screen() {
	case view.ScreenBattle:
		buf = r.battle.Legal(buf)
		if !r.checkUndo().Refused() {
			buf = append(buf, command.Command{Do: command.Undo})
		}
	case view.ScreenAssembly:
		try(command.Command{Do: command.Ready})
		tryEach(command.Wear, len(r.Attempt.Finds))
		for from := range r.places(command.Grid) {
			if r.at(from).Part == nil {
				continue
			}
			for to := range r.places(command.Grid) {
				try(command.Command{Do: command.Move, From: from, To: to})
			}
		}
	default:
		try(command.Command{Do: command.Confirm}) // first, so that always taking the first command gets on
		tryEach(command.Choose, max(len(r.Offer.Builds), len(r.paths), len(r.Choice), len(r.Offer.Cards), len(r.Offer.Relics), len(r.options())))
		tryEach(command.Buy, len(r.Stock))
		for from := range r.places(command.Inventory) {
			try(command.Command{Do: command.Sell, From: from})
		}
		tryEach(command.UpgradeCard, len(r.Deck))
		tryEach(command.RemoveCard, len(r.Deck))
		for _, do := range [...]command.Do{command.Skip, command.Redraw, command.Leave, command.Descend, command.Lift, command.Assemble} {
			try(command.Command{Do: do})
		}
	}
	return buf
}
