import { type DestinationStream, type Logger, pino } from 'pino';
import { errorCode } from './errors.ts';

export type { Logger };

export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // Drivers hang query parameters, rows and protocol dialogue on their errors; those can hold mail and secrets.
      serializers: {
        err: (error: unknown) =>
          error instanceof Error
            ? { type: error.name, code: errorCode(error) || undefined, message: error.message, stack: error.stack }
            : { message: String(error) },
      },
    },
    destination,
  );
}
