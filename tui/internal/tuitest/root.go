package tuitest

import tea "github.com/charmbracelet/bubbletea"

// root is the root model, with the last frame that it drew.
type root struct {
	tea.Model
	frame  string
	unseen bool
}

func (r *root) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	r.Model, cmd = r.Model.Update(msg)
	return r, cmd
}

func (r *root) View() string {
	if !r.unseen {
		r.frame = r.Model.View()
	}
	return r.frame
}

// Unseen runs steps without drawing, which is most of their cost, and then
// draws. The steps must neither read the screen nor click on it.
func (g *Game) Unseen(steps func()) {
	g.tb.Helper()
	was := g.root.unseen
	g.root.unseen = true
	steps()
	if g.root.unseen = was; !g.Done() {
		g.redraw()
	}
}
