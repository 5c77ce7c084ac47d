package org.veinsum.uima;

/** The cause of every UIMA exception that the engine throws: Python's own message, or the worker's fate. */
public class VeinsumException extends Exception {
  private static final long serialVersionUID = 1L;

  VeinsumException(String message) {
    super(message);
  }
}
