package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/images"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	asImageSet       output = "imageset"
	asPinnedImageSet output = "pinnedimageset"
)

func newImages(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "images [-f ROLLOUT]",
		Short: "List the images that a rollout would pull, to mirror or pre-pull them",
		Long: "List the bundle images and related images of every upgrade that olmwave plan shows: one to a line, as an ImageSetConfiguration\n" +
			"for oc-mirror, or as PinnedImageSets for OpenShift's nodes. It exits 1, and says why on standard error, if some may be missing.",
		Example: "  olmwave images -f rollout.yaml -o imageset > imageset.yaml\n  olmwave images -f rollout.yaml -o pinnedimageset --pool master | kubectl apply -f -",
		Args:    onlyFlags,
	}
	flags, format := addPreviewFlags(command, kube), addOutput(command, asImageSet, asPinnedImageSet)
	pool := command.Flags().String("pool", "worker", "The MachineConfigPool whose nodes are to pull the images, for -o pinnedimageset")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if len(validation.IsDNS1123Label(*pool)) > 0 {
			return fmt.Errorf("--pool: %q cannot be the name of a pool", *pool)
		}
		s, err := flags.preview(plan.Options{Bundles: true})
		if err != nil {
			return err
		}
		list, err := s.listImages()
		if err != nil {
			return err
		}
		out := command.OutOrStdout()
		switch *format {
		case asImageSet:
			err = printYAML(out, nil, list.ImageSet())
		case asPinnedImageSet:
			err = printYAML(out, nil, list.Pinned(s.previews[0].Rollout, *pool)...)
		default:
			err = format.print(out, list, list.Page)
		}
		for _, missing := range list.Missing {
			command.PrintErrln("Incomplete:", status.Plain(missing))
		}
		return cmp.Or(err, findingsIf(len(list.Missing) > 0))
	}
	return command
}

func (s *previewing) listImages() (*images.List, error) {
	list := &images.List{Hops: []images.Hop{}}
	err := s.pulling(func(p *plan.Preview, puller *bundles.Puller) error {
		unread, err := p.ReadBundles(s.command.Context(), puller)
		list.Add(p.Forecast, p.Library, p.Reader.Snapshot)
		list.Missing = append(list.Missing, unread...)
		return err
	})
	if err != nil {
		return nil, err
	}
	return list, s.settle(list.FindInstalled)
}
