package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/script"
)

func newScript() *cobra.Command {
	var flags playFlags
	var draw drawFlags
	var size string
	cmd := &cobra.Command{
		Use:   "script FILE",
		Short: "Drive the screens with scripted keys, and print the last frame",
		Long: `Drive the real screens with scripted keys, without animation, and print the
last frame as plain text. FILE is - for standard input.

A line holds key names, such as "enter j*5 space ctrl+c", or one of:

  type TEXT        press the key of each character
  click X Y        click a cell; the top left one is 0 0
  click-on TEXT    click where TEXT first appears
  hover X Y        move the pointer
  drag X Y X Y     drag from the first cell to the second
  resize WxH       change the window
  expect TEXT      fail unless TEXT is on the screen
  absent TEXT      fail if TEXT is on the screen
  frame            print the screen

A word that starts with # begins a comment.`,
		Example: `  echo 'expect Dive' | lodefall script --slot test -
  lodefall script --size 120x36 --seed lode keys.txt`,
		Args: oneFile("a key script or - for standard input"),
		RunE: func(cmd *cobra.Command, args []string) error {
			width, height, err := script.ParseSize(size)
			if err != nil {
				return fmt.Errorf("--size: %w", err)
			}
			keys, err := readScript(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			return flags.withHost(false, func(h *host.Host) error {
				model, err := tui.New(draw.config(h))
				if err != nil {
					return err
				}
				driver := script.NewDriver(model, width, height)
				if err := keys.Run(driver, cmd.OutOrStdout()); err != nil {
					return err
				}
				_, err = fmt.Fprintln(cmd.OutOrStdout(), driver.Frame())
				return err
			})
		},
	}
	flags.register(cmd, noDir)
	draw.register(cmd)
	cmd.Flags().StringVar(&size, "size", "80x24", "the window's size, as `WxH`")
	return cmd
}

func readScript(path string, stdin io.Reader) (*script.Script, error) {
	if path == "-" {
		return script.Parse("standard input", stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	keys, err := script.Parse(path, file)
	return keys, errors.Join(err, file.Close())
}
