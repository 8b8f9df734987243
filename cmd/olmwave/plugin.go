package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

// invoked fits the command to the name that it was run by. kubectl runs a plugin as
// kubectl-olmwave, and asks kubectl_complete-olmwave for its completions.
func invoked(root *cobra.Command, argv []string) *cobra.Command {
	program, args := filepath.Base(argv[0]), argv[1:]
	if strings.HasPrefix(program, "kubectl") {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl olmwave"}
	}
	if strings.HasPrefix(program, "kubectl_complete-") {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	root.SetArgs(args)
	return root
}
