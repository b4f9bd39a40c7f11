ALTER TYPE "Ending" ADD VALUE 'withdrawn';
