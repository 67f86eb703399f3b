#!/bin/bash
# Runs a Windows program, and gives its output the line ends of Linux.
wine "$@" 2>&1 | sed 's/\r$//'
exit "${PIPESTATUS[0]}"
