package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/view"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
	"lodefall/tui/theme"
)

// buildOffer is the choice that opens a deep start.
type buildOffer struct {
	ctx    *screen.Context
	choice widget.Choice
}

// NewBuild returns the screen that offers ready-made builds.
func NewBuild(ctx *screen.Context) screen.Screen {
	return &buildOffer{ctx, widget.Choice{Count: len(ctx.View.Build.Builds), Kind: canvas.KindCard}}
}

func (s *buildOffer) Update(msg tea.Msg) {
	if screen.Pressed(msg) != keys.Look {
		take(s.ctx, &s.choice, msg)
		return
	}
	index, _ := s.choice.Focus()
	build := s.ctx.View.Build.Builds[max(index, 0)]
	if tabs := present.BuildTabs(build); len(tabs) > 0 {
		details := &deck{ctx: s.ctx, title: build.Name, about: "What this build adds to your kit.", tabs: tabs}
		details.list.fill(tabs[0])
		s.ctx.Push(details)
	}
}

func (s *buildOffer) Keys() screen.Keys {
	return screen.ChoiceKeys(&s.choice, "take build", "A build adds to your kit what the floors above would have given. "+
		"None of it can be banked or sold.", keys.Look.As("details"))
}

func (s *buildOffer) Draw(c canvas.Canvas) {
	th, builds := c.Theme(), s.ctx.View.Build.Builds
	in := s.ctx.DrawBackdrop(c, min(screen.ScaleWidth(c, 80, 112), max(len(builds), 2)*40), 29)
	head, cards := in.SplitY(1 + min(max(in.H()-21, 0), 1))
	head.Line(0, canvas.Center, th.Accent.Bold().Span(present.BuildQuestion(s.ctx.View.Run)))
	hues := []theme.Style{th.Boon.Edge, th.Boon.Greed, th.Boon.Body}
	for i, build := range builds {
		card := cards.Column(i, len(builds), screen.ScaleWidth(c, 0, 2))
		drawBuild(render.DrawOption(card, s.ctx.PickKey(i), build.Name, hues[i%len(hues)], s.choice.On(i)), build)
		card.Zone(s.choice.Tag(i), "")
	}
}

// drawBuild names what a build holds, under its towers if there is room.
func drawBuild(c canvas.Canvas, build view.Build) {
	th := c.Theme()
	var sheet render.Sheet
	for _, row := range present.BuildRows(build) {
		sheet = append(sheet, nil, append([]theme.Span{th.Bright.Span(row.Label + " ")}, render.Text(th, row.Value)...))
	}
	if told := append(render.Sheet{{th.Dim.Span(build.Text)}}, sheet...); told.MinHeight(c.W()) <= c.H() {
		sheet = told
	}
	if len(build.Designs) > 0 && c.H() >= sheet.Height(c.W())+art.TowerHeight {
		var picture canvas.Canvas
		picture, c = c.SplitY(art.TowerHeight + min(c.H()-sheet.Height(c.W())-art.TowerHeight, 1))
		for i, design := range build.Designs {
			render.DrawTower(picture.Column(i, len(build.Designs), 0), design)
		}
	}
	sheet.Draw(c)
}
