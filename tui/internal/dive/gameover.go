package dive

import (
	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/tui/canvas"
	"lodefall/tui/internal/art"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/render"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// gameOver is the end of an Ironclad playthrough.
type gameOver struct {
	ctx   *screen.Context
	drain screen.Timer
}

// NewGameOver returns the screen of a playthrough that has lost its last life.
func NewGameOver(ctx *screen.Context) screen.Screen {
	return &gameOver{ctx, ctx.Clock.Start(failureLength)}
}

func (s *gameOver) Update(msg tea.Msg) tea.Cmd {
	if action := screen.Pressed(msg); action == keys.Confirm || action == keys.Back {
		s.ctx.Apply(command.Command{Do: command.Leave})
	}
	return nil
}

func (s *gameOver) Keys() screen.Keys {
	return screen.Keys{
		Context: keys.InMenu, Line: []keys.Entry{keys.Confirm.As("return to the title")},
		About: "This playthrough has lost its last life. Nothing more can be played in its slot.",
	}
}

func (s *gameOver) Draw(c canvas.Canvas) {
	th, camp := c.Theme(), s.ctx.View.Camp
	const width = 64
	art.Shaft(c, s.ctx.Biome(), 0, width)
	c.Drain(s.drain.Progress())
	in := c.Centered(width, 20)
	picture, words := in.SplitY(art.PictureHeight + 1)
	art.Draw(picture, art.GameOver)
	y := art.Headline(words, 0, "Game Over", th.Ember)
	for i, line := range present.GameOver(camp) {
		words.Line(y+1+i, canvas.Center, render.Text(th, line)...)
	}
	widget.Buttons(words, y+6, widget.Button{Label: "Return to Menu", Focused: true, Tag: keys.Confirm.Tag()})
}
