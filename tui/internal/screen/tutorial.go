package screen

import "lodefall/game/command"

// LeaveTutorial gives up any lessons that are left. A newcomer goes on to a first dive, and anyone else to the title.
func (ctx *Context) LeaveTutorial() {
	if ctx.View.Result == nil {
		ctx.Apply(command.Command{Do: command.GiveUp})
	}
	if ctx.Host.Newcomer() {
		ctx.Enter(ctx.Host.FirstDive())
	} else {
		ctx.Leave()
	}
}
