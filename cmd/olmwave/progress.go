package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// showProgress says on a terminal what a command is doing, once that has taken a second. The function that it returns wipes the line.
func showProgress(command *cobra.Command, what string) (done func()) {
	return showChangingProgress(command, func() string { return what })
}

// showChangingProgress asks each second what to say.
func showChangingProgress(command *cobra.Command, what func() string) (done func()) {
	terminal, isFile := command.ErrOrStderr().(*os.File)
	if !isFile || !term.IsTerminal(int(terminal.Fd())) {
		return func() {}
	}
	const wipe = "\r\x1b[K"
	started, ticker, stop := time.Now(), time.NewTicker(time.Second), make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		for {
			select {
			case <-ticker.C:
				fmt.Fprintf(terminal, "%s%s: %s", wipe, what(), time.Since(started).Round(time.Second))
			case <-stop:
				fmt.Fprint(terminal, wipe)
				return
			}
		}
	})
	return func() {
		ticker.Stop()
		close(stop)
		showing.Wait()
	}
}
