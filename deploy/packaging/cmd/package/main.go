// Command package is make dist and make image.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"github.com/olmwave/olmwave/deploy/packaging"
)

func main() {
	log.SetFlags(0)
	var builder packaging.Builder
	flag.StringVar(&builder.Checkout, "checkout", ".", "the `directory` of olmwave's source")
	flag.StringVar(&builder.Version, "version", "", "the `version` to stamp")
	asImage := flag.Bool("image", false, "build the image, and not the archives")
	destination := flag.String("push", "", "push the image to this `name`, and do not save it")
	flag.Parse()
	builder.Dir = filepath.Join(builder.Checkout, "dist")
	var platforms []packaging.Platform
	for _, arg := range flag.Args() {
		platforms = append(platforms, packaging.Platform(arg))
	}

	var err error
	switch ctx := context.Background(); {
	case builder.Version == "" || len(platforms) == 0:
		err = errors.New("usage: package -version VERSION [-image [-push NAME]] OS/ARCH [OS/ARCH]")
	case !*asImage:
		err = archives(ctx, builder, platforms)
	case *destination == "":
		err = save(ctx, builder, platforms)
	default:
		err = push(ctx, builder, platforms, *destination)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func archives(ctx context.Context, builder packaging.Builder, platforms []packaging.Platform) error {
	paths, err := builder.Archives(ctx, platforms...)
	for _, path := range paths {
		fmt.Println(path)
	}
	return err
}

func save(ctx context.Context, builder packaging.Builder, platforms []packaging.Platform) error {
	index, err := builder.Image(ctx, platforms...)
	if err != nil {
		return err
	}
	path, err := builder.Save(index)
	if err == nil {
		fmt.Println(path)
	}
	return err
}

func push(ctx context.Context, builder packaging.Builder, platforms []packaging.Platform, destination string) error {
	tag, err := builder.Destination(destination)
	if err != nil {
		return err
	}
	index, err := builder.Image(ctx, platforms...)
	if err != nil {
		return err
	}
	pushed, err := builder.Push(ctx, index, tag)
	if err == nil {
		fmt.Printf("Pushed %s\nTo install it: kubectl apply -k dist\n", pushed)
	}
	return err
}
