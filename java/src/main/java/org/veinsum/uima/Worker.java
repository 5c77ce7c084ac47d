package org.veinsum.uima;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** One Python process. After a death or a hang it is no longer alive, and the caller starts another. */
final class Worker {
  /** The process ended without an answer, so the same request may be put to another. */
  static final class Died extends VeinsumException {
    private static final long serialVersionUID = 1L;

    Died(String message) {
      super(message);
    }
  }

  private static final Duration TIME_TO_EXIT = Duration.ofSeconds(2);

  private final Process process;
  private final Channel channel;
  private final Thread listener;
  private volatile String lastWords = "";
  private boolean stopped;

  Worker(String python, Consumer<String> log) throws VeinsumException {
    // -P keeps the current folder off Python's import path.
    var builder = new ProcessBuilder(python, "-P", "-m", "veinsum", "worker");
    builder.environment().put("PYTHONIOENCODING", "utf-8");
    try {
      process = builder.start();
    } catch (IOException error) {
      throw new VeinsumException(
          error.getMessage() + "; set the parameter 'python' to a Python that has veinsum");
    }
    channel = new Channel(process.getInputStream(), process.getOutputStream());
    listener = inBackground(() -> listen(log));
  }

  boolean isAlive() {
    return !stopped && process.isAlive();
  }

  /** The answer to a request. Writing happens in the background too, as a hung process stops reading. */
  String ask(List<String> request, int timeoutSeconds) throws VeinsumException {
    FutureTask<List<String>> exchange =
        new FutureTask<>(
            () -> {
              channel.send(request);
              return channel.receive();
            });
    inBackground(exchange);
    try {
      List<String> answer = await(exchange, timeoutSeconds);
      if (answer.getFirst().equals("error")) {
        throw new VeinsumException(answer.get(1));
      }
      return answer.get(1);
    } catch (InterruptedException _) {
      stop();
      Thread.currentThread().interrupt();
      throw new VeinsumException("interrupted while waiting for the Python worker");
    }
  }

  void stop() {
    stopped = true;
    try {
      process.destroyForcibly().waitFor(TIME_TO_EXIT);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private List<String> await(FutureTask<List<String>> exchange, int timeoutSeconds)
      throws VeinsumException, InterruptedException {
    try {
      return exchange.get(timeoutSeconds, TimeUnit.SECONDS);
    } catch (TimeoutException _) {
      stop();
      throw new VeinsumException(
          "the Python worker gave no answer in " + timeoutSeconds
              + " seconds and was stopped; raise 'timeoutSeconds' if the text is very long");
    } catch (ExecutionException error) {
      boolean ended = process.waitFor(TIME_TO_EXIT);
      listener.join(TIME_TO_EXIT);
      stop();
      String fate = ended ? "it ended with status " + process.exitValue() : error.getCause().getMessage();
      throw new Died(
          "the Python worker failed: " + fate + (lastWords.isEmpty() ? "" : " (" + lastWords + ")")
              + "; check that the parameter 'python' names a Python that has veinsum, and its memory");
    }
  }

  private void listen(Consumer<String> log) {
    try (var lines = process.errorReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        lastWords = line;
        log.accept(line);
      }
    } catch (IOException _) {
      // Stopping the process closes the stream.
    }
  }

  private static Thread inBackground(Runnable task) {
    return Thread.ofPlatform().name("veinsum worker").daemon().start(task);
  }
}
