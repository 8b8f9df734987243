package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// stamp is set by the linker in archives and images.
var stamp string

// version falls back on what the go command recorded, as it does in go install.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && stamp == "" {
		return info.Main.Version
	}
	return stamp
}

func newVersion() *cobra.Command {
	command := &cobra.Command{Use: "version", Short: "Print olmwave's version", Args: cobra.NoArgs}
	output := addOutput(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		build := struct {
			Version  string `json:"version"`
			Go       string `json:"go"`
			Platform string `json:"platform"`
		}{version(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
		if *output == asJSON {
			return printJSON(command.OutOrStdout(), build)
		}
		_, err := fmt.Fprintf(command.OutOrStdout(), "olmwave %s (%s, %s)\n", build.Version, build.Go, build.Platform)
		return err
	}
	return command
}
